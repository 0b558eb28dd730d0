import { storedIndex } from '../../common/derived.js';
import type { CorpusView } from './view.js';

/** A `storedIndex` that needs the data as well as the model. It is stored with the model. */
export function modelIndex<Value>(name: string, compute: (view: CorpusView) => Value) {
  const viewOfOwner = new WeakMap<object, CorpusView>();
  const index = storedIndex(name, (owner: object) => compute(viewOfOwner.get(owner) as CorpusView));
  const ownerOf = (view: CorpusView) => {
    const owner = view.model ?? view;
    viewOfOwner.set(owner, view);
    return owner;
  };
  return Object.assign((view: CorpusView) => index(ownerOf(view)), {
    prepare: (view: CorpusView) => index.prepare(ownerOf(view)),
  });
}
