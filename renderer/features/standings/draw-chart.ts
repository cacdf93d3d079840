import {
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
  type ChartOptions,
} from 'chart.js'
import { at } from '@shared/base/seats'
import { prefersStillness } from '@renderer/ui/show/motion'
import { isolated, pointsText, shortDate } from '@renderer/ui/wording'
import type { ChartLine, Pen } from './pens'

Chart.register(CategoryScale, LinearScale, LineController, LineElement, PointElement, Tooltip)

/** More than this many on a line would hide its dashes. */
const MOST_MARKERS = 10

type Drawn = ChartLine & { pen: Pen }

/** Draws on a canvas, or redraws what is there. Its parent gives it its size. */
export function drawChart(canvas: HTMLCanvasElement, dates: string[], lines: Drawn[]): Chart {
  const data = { labels: dates, datasets: lines.map(datasetOf) }
  const options = optionsFor(getComputedStyle(canvas), dates)
  const chart = Chart.getChart(canvas)
  if (!chart) return new Chart(canvas, { type: 'line', data, options })
  Object.assign(chart, { data, options }).update('none')
  return chart
}

function datasetOf({ name, values, pen }: Drawn): ChartDataset<'line', (number | null)[]> {
  const every = Math.ceil(values.length / MOST_MARKERS)
  return {
    label: isolated(name),
    data: [...values],
    borderColor: pen.colour,
    backgroundColor: pen.colour,
    borderWidth: 2,
    borderDash: [...pen.dashes],
    pointStyle: pen.marker,
    pointBorderWidth: 2,
    pointRadius: values.map((_, index) => ((values.length - 1 - index) % every === 0 ? 4 : 0)),
    pointHoverRadius: 6,
  }
}

function optionsFor(style: CSSStyleDeclaration, dates: string[]): ChartOptions<'line'> {
  const font = { family: style.fontFamily, size: Math.round(0.8 * parseFloat(style.fontSize)) }
  const ticks = { font, color: style.getPropertyValue('--muted') }
  const border = { color: style.getPropertyValue('--line') }
  const dateAt = (index = 0): string => shortDate(at(dates, index))
  const oneYear = at(dates, 0).slice(0, 4) === at(dates, -1).slice(0, 4)
  return {
    locale: 'en-GB',
    maintainAspectRatio: false,
    animation: prefersStillness() ? false : { duration: 400 },
    interaction: { mode: 'index', intersect: false },
    scales: {
      x: {
        border,
        grid: { display: false },
        ticks: {
          ...ticks,
          maxRotation: 0,
          autoSkipPadding: 16,
          callback: (_, index) => (oneYear ? dateAt(index).slice(0, -5) : dateAt(index)),
        },
      },
      y: {
        border,
        grid: { color: style.getPropertyValue('--raised') },
        ticks: { ...ticks, maxTicksLimit: 7, callback: (value) => pointsText(Number(value)) },
      },
    },
    plugins: {
      tooltip: {
        titleFont: font,
        bodyFont: font,
        usePointStyle: true,
        boxPadding: 4,
        itemSort: (a, b) => Number(b.raw) - Number(a.raw),
        callbacks: {
          title: ([first]) => dateAt(first?.dataIndex),
          label: ({ dataset, raw }) => `${pointsText(Number(raw))}  ${dataset.label}`,
        },
      },
    },
  }
}
