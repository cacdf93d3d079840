/** How one field is kept. A column that reads as undefined leaves its field out. */
interface Column<Value> {
  name: string
  write(value: Value): unknown
  read(cell: unknown): Value
}

export function plain<Value extends string | number | null>(name: string): Column<Value> {
  return { name, write: (value) => value, read: (cell) => cell as Value }
}

export function flag(name: string): Column<boolean> {
  return { name, write: Number, read: (cell) => cell === 1 }
}

/** NULL where the field is left out. */
export function optional<Value extends string | number>(name: string): Column<Value | undefined> {
  return { name, write: (value) => value, read: (cell) => (cell ?? undefined) as Value | undefined }
}

export function optionalJson<Value>(name: string): Column<Value | undefined> {
  return {
    name,
    write: (value) => JSON.stringify(value),
    read: (cell) => (cell === null ? undefined : (JSON.parse(cell as string) as Value)),
  }
}

/** The columns that keep `Fields`. It does not compile without one for every field. */
export class Columns<Fields> {
  /** For a SELECT or an INSERT. */
  readonly names: string
  readonly placeholders: string
  readonly count: number
  private readonly list: [keyof Fields, Column<unknown>][]

  constructor(byField: { [Key in keyof Required<Fields>]: Column<Fields[Key]> }) {
    this.list = Object.entries(byField) as typeof this.list
    this.names = this.list.map(([, { name }]) => name).join(', ')
    this.placeholders = this.list.map(() => '?').join(', ')
    this.count = this.list.length
  }

  write(fields: Fields): unknown[] {
    return this.list.map(([key, column]) => column.write(fields[key]))
  }

  /**
   * From a row that has these columns in order, starting at `first`. They are added to `rest`, since
   * spreading them takes longer than reading them.
   */
  read<Rest extends object>(row: unknown[], first: number, rest = {} as Rest): Rest & Fields {
    const fields = rest as Partial<Record<keyof Fields, unknown>>
    for (const [key, column] of this.list) {
      const value = column.read(row[first++])
      if (value !== undefined) fields[key] = value
    }
    return fields as Rest & Fields
  }
}
