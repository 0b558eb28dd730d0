import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { saveFile } from '../../parts/save-file.js';
import { Loaded, Notice } from '../../parts/status.js';
import { someNames, type Cohort } from '../../words.js';

const REPORT = `query Report($corpus: String!, $filter: PaperFilter!, $cohort: Cohort!, $title: String) {
  corpus(name: $corpus) {
    portfolio(filter: $filter, cohort: $cohort) { paperCount unmatchedIds report(title: $title) { title html } }
  }
}`;

interface Portfolio {
  paperCount: number;
  unmatchedIds: string[];
  report: { title: string; html: string };
}

/** The report as it is saved, in a frame that is as tall as it and runs no script. */
function Sheet({ html }: { html: string }) {
  const frame = useRef<HTMLIFrameElement>(null);

  useLayoutEffect(() => {
    const element = frame.current as HTMLIFrameElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      requestAnimationFrame(() => (element.style.height = `${Math.ceil(contentRect.height)}px`));
    });
    element.ariaBusy = 'true';
    element.onload = () => {
      const sheet = element.contentDocument as Document;
      for (const link of sheet.links) link.target = '_blank';
      observer.observe(sheet.documentElement);
      element.ariaBusy = 'false';
    };
    return () => observer.disconnect();
  }, []);

  return (
    <iframe
      ref={frame}
      title="The report"
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      srcdoc={html}
    />
  );
}

export function Report(props: { filter: object; cohort: Cohort; title?: string }) {
  const query = useQuery<{ portfolio: Portfolio }>(REPORT, props);
  return (
    <Loaded query={query}>
      {({ portfolio: { paperCount, unmatchedIds, report } }) => (
        <div class="report">
          {unmatchedIds.length > 0 && (
            <Notice
              text={`The corpus lacks ${counted(unmatchedIds.length, 'id')}: ${someNames(
                unmatchedIds.map((name) => ({ name })),
                3,
              )}.`}
            />
          )}
          {paperCount === 0 ? (
            <Notice text="No paper matches all of these choices. Remove one, or widen the years." />
          ) : (
            <>
              <button
                class="primary"
                disabled={query.isLoading}
                onClick={() => saveFile(report.title, 'html', report.html)}
              >
                Save the report
              </button>
              {/* A frame that loaded another page would add a step for Back to undo. */}
              <Sheet key={report.html} html={report.html} />
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}
