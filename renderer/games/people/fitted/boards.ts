import { computed, onMounted, onUnmounted, shallowReactive, type Ref, type ShallowRef } from 'vue'
import type { Measure } from './lines'
import type { Words } from './pages'
import { planBoard, type Plan, type Space } from './plan'

/** A canvas and a page can differ by a hair over the same text. */
const MARGIN = 1.025
/** In ems. Equal cells can differ by a part of a pixel. */
const SAME_SIZE = 0.06
/** A window that is being resized passes through many sizes of type. */
const FONTS_KEPT = 16

type Fitted = Plan & Space

const words = shallowReactive(new Map<Element, Ref<Words>>())
const spaces = shallowReactive(new Map<Element, Space>())
const measures = new Map<string, Measure>()

/** A board is the cards of one size that are on the page, however a game has arranged them. */
const plans = computed(() => {
  const boards: { space: Space; faces: Element[] }[] = []
  for (const [face, space] of spaces) {
    const board = boards.find((each) => isAlike(each.space, space))
    if (board) board.faces.push(face)
    else boards.push({ space, faces: [face] })
  }
  return new Map(
    boards.flatMap(({ space, faces }) => {
      const cards = faces.flatMap((face) => words.get(face)?.value ?? [])
      const fitted: Fitted = { ...space, ...planBoard(cards, space) }
      return faces.map((face) => [face, fitted] as const)
    }),
  )
})

// One observer hears of a whole board at once, which is then planned once.
const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => read(target)))

document.fonts.addEventListener('loadingdone', () => {
  measures.clear()
  for (const face of words.keys()) read(face)
})

/** The plan of the board that this face is on. Undefined while it is not laid out. */
export function useBoardPlan(
  element: Readonly<ShallowRef<HTMLElement | null>>,
  own: Ref<Words>,
): Readonly<Ref<Fitted | undefined>> {
  let face: Element | null = null
  onMounted(() => {
    face = element.value
    if (!face) return
    words.set(face, own)
    resizes.observe(face)
  })
  onUnmounted(() => {
    if (!face) return
    resizes.unobserve(face)
    words.delete(face)
    spaces.delete(face)
  })
  return computed(() => (element.value ? plans.value.get(element.value) : undefined))
}

function isAlike(a: Space, b: Space): boolean {
  const difference = Math.max(Math.abs(a.width - b.width), Math.abs(a.height - b.height))
  return difference < SAME_SIZE
}

function read(face: Element): void {
  if (!face.clientWidth) return void spaces.delete(face)
  const { width, height, fontSize, fontFamily } = getComputedStyle(face)
  const em = parseFloat(fontSize)
  spaces.set(face, {
    width: parseFloat(width) / em,
    height: parseFloat(height) / em,
    plain: measureIn(`600 ${fontSize} ${fontFamily}`, em),
    bold: measureIn(`800 ${fontSize} ${fontFamily}`, em),
  })
}

function measureIn(font: string, em: number): Measure {
  const kept = measures.get(font)
  if (kept) return kept
  const pen = document.createElement('canvas').getContext('2d')
  if (pen) pen.font = font
  const known = new Map<string, number>()
  const measure: Measure = (text) => {
    const width = known.get(text) ?? ((pen?.measureText(text).width ?? 0) / em) * MARGIN
    known.set(text, width)
    return width
  }
  if (measures.size >= FONTS_KEPT) measures.clear()
  measures.set(font, measure)
  return measure
}
