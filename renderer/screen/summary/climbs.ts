import { computed, shallowRef, watch, type ComputedRef } from 'vue'

export interface Ranked {
  name: string
  /** Its line in the whole list, over all pages. */
  rank: number
}

export interface Climb {
  /** The score to count from. */
  from: number
  /** How many lines lower in its column it starts. */
  lines: number
}

/** By list and name. Most results come in while their list is waiting for its turn. */
const lastShown = new Map<string, { rank: number; score: number }>()

/** How each row gets to where it is from where this page last showed it. By name. */
export function useClimbs<Row extends Ranked>(
  list: () => string,
  columns: () => Row[][],
  scoreOf: (row: Row) => number,
): ComputedRef<Map<string, Climb>> {
  const keyOf = ({ name }: Row): string => `${list()}\n${name}`
  const before = shallowRef(lastShown)

  watch(
    () =>
      JSON.stringify(columns().flatMap((rows) => rows.map((row) => [keyOf(row), scoreOf(row)]))),
    () => {
      before.value = new Map(lastShown)
      for (const row of columns().flat()) {
        lastShown.set(keyOf(row), { rank: row.rank, score: scoreOf(row) })
      }
    },
    { immediate: true },
  )

  return computed(() => {
    const isKnown = columns()
      .flat()
      .some((row) => before.value.has(keyOf(row)))
    const climbs = columns().flatMap((rows) =>
      rows.map((row, line) => {
        // A newcomer rises from the foot, or others would start on top of it.
        const { rank = isKnown ? Infinity : row.rank, score = 0 } =
          before.value.get(keyOf(row)) ?? {}
        // One from another column comes in from the end of this one.
        const lines = Math.max(-line, Math.min(rows.length - 1 - line, rank - row.rank))
        return [row.name, { from: score, lines }] as const
      }),
    )
    return new Map(climbs)
  })
}
