// One of the threads of `withScorers`.
import { workerData } from 'piscina';
import { fromPortable, type Portable } from '../common/portable.js';
import type { Dataset } from '../corpus/dataset.js';
import { scorePapers, type ScoredPapers, type ScoringTask } from './score-papers.js';

const dataset = fromPortable(workerData as Portable<Dataset>);

export default (task: ScoringTask): ScoredPapers => scorePapers(dataset, task);
