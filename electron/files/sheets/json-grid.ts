import { addRow, type Cell, type Grid, type Row } from './grid'
import { checkColumns, checkRows, refuseFile, rowChecker } from './limits'

/** A list of objects as a table, whose lines count the objects. A bare text is a `name`. */
export function jsonGrid(name: string, json: unknown): Grid {
  if (!Array.isArray(json)) {
    refuseFile(name, 'it is JSON, but neither a list of rows nor a BG Stats export.')
  }
  checkRows(name, json.length)
  const columns = new Map<string, number>()
  const rows: Row[] = []
  const check = rowChecker(name)
  json.forEach((item: unknown, index) => {
    const fields = typeof item === 'string' ? { name: item } : item
    if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
      refuseFile(name, `item ${index + 1} of its list is not an object, such as {"name": "Ada"}.`)
    }
    const cells: (Cell | undefined)[] = []
    for (const [key, value] of Object.entries(fields)) {
      const column = columns.get(key) ?? columns.size
      columns.set(key, column)
      cells[column] = cellOf(value)
    }
    checkColumns(name, columns.size)
    const values = Array.from(cells, (cell) => cell ?? '')
    check(addRow(rows, index + 1, values))
  })
  const header = { line: 1, cells: [...columns.keys()] }
  check(header)
  return { name: null, separator: null, keyed: true, rows: rows.length ? [header, ...rows] : [] }
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value
  return value === null ? '' : JSON.stringify(value)
}
