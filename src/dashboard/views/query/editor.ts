// Loaded only by the query view, since it is half of all the script.
import { graphql } from 'cm6-graphql';
import { basicSetup, EditorView } from 'codemirror';
import { buildClientSchema, getIntrospectionQuery, type IntrospectionQuery } from 'graphql';
import { send } from '../../api.js';

/** Set by scripts/build-dashboard.ts. */
declare const EXAMPLES: string;

/** The text of each file in examples/, by its name. */
export const examples = JSON.parse(EXAMPLES) as Record<string, string>;

const { data } = await send<IntrospectionQuery>({ query: getIntrospectionQuery() });
const schema = data && buildClientSchema(data);

/** An editor that completes and checks against the server's schema. */
export const createEditor = (parent: Element, onChange: (text: string) => void): EditorView =>
  new EditorView({
    parent,
    extensions: [
      basicSetup,
      graphql(schema),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      EditorView.contentAttributes.of({ 'aria-label': 'Query', tabindex: '0' }),
    ],
  });
