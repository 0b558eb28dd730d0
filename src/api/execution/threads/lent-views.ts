import type { Catalog } from '../../../measures/catalog.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { UserError } from '../../../common/errors.js';
import { toPortable } from '../../../common/portable.js';
import type { ViewReply, ViewRequest } from './messages.js';

/** The views that a pool's threads have asked for. Each is posted to a thread once. */
export class LentViews {
  private readonly newest = new Map<string, { id: number; view: CorpusView }>();
  private count = 0;

  /** Whether the threads have been given no view but these. */
  areAmong(served: CorpusView[]): boolean {
    return (
      this.count === this.newest.size && [...this.newest.values()].every(({ view }) => served.includes(view))
    );
  }

  async replyTo({ name, keptId }: ViewRequest, catalog: Catalog): Promise<ViewReply> {
    try {
      const view = await catalog.view(name);
      if (!view) return { name, kind: 'absent' };
      const known = this.newest.get(name);
      const id = known?.view === view ? known.id : ++this.count;
      this.newest.set(name, { id, view });
      return id === keptId ? { name, kind: 'kept' } : { name, kind: 'new', id, portable: toPortable(view) };
    } catch (error) {
      if (error instanceof UserError) return { name, kind: 'unavailable', reason: error.message };
      throw error;
    }
  }
}
