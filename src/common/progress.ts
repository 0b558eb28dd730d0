/** Told how far a long step has come. A new `step` ends the one before. */
export type Progress = (step: string, done: number, total: number) => void;

export const silent: Progress = () => undefined;
