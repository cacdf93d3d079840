import { counted } from '@shared/base/text'
import type { Poster } from './poster'

const WIDTH = 1080
const MARGIN = 56
const ROW = 64
const TABLE_TOP = 300
/** Chat apps shrink a taller picture until it cannot be read. */
const MOST_ROWS = 40
/** Where each column's text is anchored. The name runs right from its own, and the rest left. */
const ANCHORS = [136, 164, 660, 760, 880, WIDTH - MARGIN]
const NAME_WIDTH = 410
const FONT = `'Bricolage Grotesque Variable', system-ui, sans-serif`
const [FELT, STRIPE, CARD, MUTED, GOLD] = ['#17454a', '#1f5257', '#f8f2e4', '#bcd9d5', '#ffc933']

interface Style {
  size: number
  colour: string
  bold?: boolean
  align?: 'left' | 'right'
  width: number
}

export async function posterPicture(poster: Poster): Promise<Blob> {
  const rows = poster.rows.slice(0, MOST_ROWS)
  const left = poster.rows.length - rows.length
  const foot = left > 0 ? `and ${counted(left, 'more player')}` : poster.footnote
  const bottom = TABLE_TOP + rows.length * ROW
  const canvas = new OffscreenCanvas(WIDTH, bottom + MARGIN + (foot ? ROW / 2 : 0))
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser cannot draw on a canvas')
  // Each script has a font file of its own, which is fetched only when some text needs it.
  await document.fonts.load(`20px ${FONT}`, JSON.stringify(poster))

  pen.fillStyle = FELT
  pen.fillRect(0, 0, canvas.width, canvas.height)
  await drawHeading(pen, poster)
  drawCells(pen, poster.columns, TABLE_TOP - ROW * 0.4, { size: 24, colour: MUTED })
  for (const [index, { cells, leads }] of rows.entries()) {
    const top = TABLE_TOP + index * ROW
    pen.fillStyle = index % 2 === 0 ? STRIPE : FELT
    pen.fillRect(MARGIN / 2, top, WIDTH - MARGIN, ROW)
    drawCells(pen, cells, top + ROW / 2, { size: 34, colour: leads ? GOLD : CARD, bold: leads })
  }
  write(pen, foot, MARGIN, bottom + ROW * 0.65, { size: 26, colour: MUTED, width: WIDTH })
  return canvas.convertToBlob()
}

type Pen = OffscreenCanvasRenderingContext2D

async function drawHeading(pen: Pen, { venue, title, subtitle, logo }: Poster): Promise<void> {
  const picture = logo && (await createImageBitmap(logo).catch(() => null))
  const scale = picture ? Math.min(220 / picture.width, 150 / picture.height) : 0
  const [logoWidth, logoHeight] = [(picture?.width ?? 0) * scale, (picture?.height ?? 0) * scale]
  if (picture) pen.drawImage(picture, WIDTH - MARGIN - logoWidth, MARGIN, logoWidth, logoHeight)
  const width = WIDTH - 2.5 * MARGIN - logoWidth
  write(pen, venue, MARGIN, 70, { size: 32, colour: MUTED, width })
  write(pen, title, MARGIN, 132, { size: 64, colour: GOLD, bold: true, width })
  write(pen, subtitle, MARGIN, 194, { size: 30, colour: CARD, width })
}

function drawCells(pen: Pen, cells: string[], y: number, style: Omit<Style, 'width'>): void {
  for (const [column, x] of ANCHORS.entries()) {
    const isLast = column === ANCHORS.length - 1
    const fit: Pick<Style, 'align' | 'width'> =
      column === 1
        ? { align: 'left', width: NAME_WIDTH }
        : { align: 'right', width: isLast ? 130 : 90 }
    write(pen, cells[column] ?? '', x, y, { ...style, ...fit, bold: style.bold || isLast })
  }
}

/** Text that is too long is set smaller, and only then squeezed. */
function write(pen: Pen, text: string, x: number, y: number, style: Style): void {
  const { size, colour, bold, align = 'left', width } = style
  const fontAt = (pixels: number): string => `${bold ? 700 : 500} ${pixels}px ${FONT}`
  Object.assign(pen, { font: fontAt(size), fillStyle: colour, textAlign: align })
  pen.textBaseline = 'middle'
  const fit = Math.min(1, Math.max(0.65, width / pen.measureText(text).width))
  pen.font = fontAt(size * fit)
  pen.fillText(text, x, y, width)
}
