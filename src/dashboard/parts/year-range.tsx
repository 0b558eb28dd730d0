import { useCorpus } from '../api.js';
import { integerParam, setParams } from '../route.js';
import { Select } from './controls.js';

export const yearFilter = () => ({ fromYear: integerParam('from'), toYear: integerParam('to') });

/** A choice that would put From after To opens the other end. */
export function YearRange() {
  const years = useCorpus().years.map(({ year }) => year);
  const { fromYear, toYear } = yearFilter();
  const setFrom = (from: string) => setParams({ from, to: Number(from) > Number(toYear) ? null : toYear });
  const setTo = (to: string) =>
    setParams({ to, from: to && Number(to) < Number(fromYear) ? null : fromYear });
  return (
    <div class="controls">
      <Select label="From" none="First" value={fromYear} options={years} onChange={setFrom} />
      <Select label="To" none="Last" value={toYear} options={years} onChange={setTo} />
    </div>
  );
}
