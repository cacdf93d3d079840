/** A part of the table, in hundredths of its width and height. */
export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** Equal cells, row by row. A short last row is centred. */
export function grid(area: Box, count: number, columns: number): Box[] {
  const width = area.width / columns
  const height = area.height / Math.ceil(count / columns)
  return Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns]
    const gaps = Math.max(0, (row + 1) * columns - count)
    const left = area.left + (column + gaps / 2) * width
    return { left, top: area.top + row * height, width, height }
  })
}

/** The style that puts an element in this box. */
export function within({ left, top, width, height }: Box): Record<string, string> {
  return {
    position: 'absolute',
    left: `${left}%`,
    top: `${top}%`,
    width: `${width}%`,
    height: `${height}%`,
  }
}
