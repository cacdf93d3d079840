import type { PointStyle } from 'chart.js'
import { at } from '@shared/base/seats'
import type { Settings } from '@shared/protocol/settings'

export interface ChartLine {
  name: string
  /** One for each date, or null where the line has not begun. */
  values: (number | null)[]
}

/** How one line is drawn. No two have the same colour, dashes or marker. */
export interface Pen {
  colour: string
  dashes: number[]
  marker: PointStyle
  /** The same marker for the key, as an SVG path around 0, 0. */
  outline: string
}

const PENS: (Omit<Pen, 'colour'> & Record<Settings['theme'], string>)[] = [
  {
    dark: '#ffc933',
    light: '#a85a00',
    dashes: [],
    marker: 'circle',
    outline: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  },
  { dark: '#62bdff', light: '#0b62b0', dashes: [9, 4], marker: 'rect', outline: 'M-3-3h6v6h-6z' },
  {
    dark: '#5fd9a4',
    light: '#0a7550',
    dashes: [2, 3],
    marker: 'triangle',
    outline: 'M0-4l4 7h-8z',
  },
  {
    dark: '#ff93c9',
    light: '#b0267a',
    dashes: [9, 3, 2, 3],
    marker: 'rectRot',
    outline: 'M0-4l4 4l-4 4l-4-4z',
  },
  {
    dark: '#b9a5ff',
    light: '#6140c4',
    dashes: [5, 5],
    marker: 'crossRot',
    outline: 'M-4-4l8 8m0-8l-8 8',
  },
  {
    dark: '#ff8d62',
    light: '#c22f1a',
    dashes: [16, 4],
    marker: 'cross',
    outline: 'M0-5v10m-5-5h10',
  },
  {
    dark: '#f8f2e4',
    light: '#0e1820',
    dashes: [9, 3, 2, 3, 2, 3],
    marker: 'star',
    outline: 'M-4-4l8 8m0-8l-8 8m4-9v10m-5-5h10',
  },
]

export function penFor(line: number, theme: Settings['theme']): Pen {
  const pen = at(PENS, line % PENS.length)
  return { ...pen, colour: pen[theme] }
}
