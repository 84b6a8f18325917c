import { deleteRecords, putRecord, type RecordFilter, type RecordRow, readRecords } from '../../store/records.ts';
import { type Operation, reading } from '../../store/tables.ts';

type Filter = Omit<RecordFilter, 'space'>;

/** One space of records, whose values have one shape. A change of shape needs a new space, so each name has a version. */
export class Shelf<Value> {
  readonly space: string;
  readonly #labels: (value: Value) => Filter & { readonly key: string };

  constructor(space: string, labels: (value: Value) => Filter & { readonly key: string }) {
    this.space = space;
    this.#labels = labels;
  }

  put(value: Value): Operation {
    return putRecord({ space: this.space, ...this.#labels(value), value: JSON.stringify(value) });
  }

  valuesOf(rows: readonly RecordRow[]): Value[] {
    return rows.map(({ value }) => JSON.parse(value));
  }

  all(filter: Filter = {}): Operation<Value[]> {
    return reading(async (database) => this.valuesOf(await readRecords({ space: this.space, ...filter })(database)));
  }

  one(filter: Filter): Operation<Value | undefined> {
    return reading(async (database) => (await this.all(filter)(database))[0]);
  }

  remove(filter: Filter): Operation {
    return deleteRecords({ space: this.space, ...filter });
  }
}
