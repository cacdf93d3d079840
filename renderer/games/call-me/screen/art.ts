import type { CardKind } from '@shared/games/call-me/cards'

const files = import.meta.glob<string>('../art/*.svg', { eager: true, import: 'default' })

/** Held in memory from the start, so that no face loads later than its card appears. */
const faces = new Map(
  Object.entries(files).map(([path, src]) => [path, Object.assign(new Image(), { src })]),
)

export function artOf(kind: CardKind): string {
  return faces.get(`../art/${kind}.svg`)?.getAttribute('src') ?? ''
}
