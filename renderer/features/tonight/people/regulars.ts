import { computed, type ComputedRef } from 'vue'
import type { PlayerRow } from '@shared/protocol/players'
import { useRoom } from '@renderer/link/room'
import { useAnswer } from '@renderer/link/questions'

/** A list this short is offered whole, whoever has been coming. */
const SHORT_LIST = 40
const MOST_LIKELY = 80

type Players = ComputedRef<PlayerRow[]>

/** All who are not archived, the regulars first, and as many of them as are worth a button. */
export function useRegulars(): { everybody: Players; likely: Players } {
  const room = useRoom()
  const answer = useAnswer('session.regulars', () => ({}))
  const ranks = computed(() => new Map(answer.value?.playerIds.map((id, rank) => [id, rank])))
  const rankOf = ({ id }: PlayerRow): number => ranks.value.get(id) ?? ranks.value.size

  const everybody = computed(() =>
    room.players.filter(({ archived }) => !archived).sort((a, b) => rankOf(a) - rankOf(b)),
  )
  const likely = computed(() => {
    if (everybody.value.length <= SHORT_LIST) return everybody.value
    return everybody.value.filter(({ id }) => ranks.value.has(id)).slice(0, MOST_LIKELY)
  })
  return { everybody, likely }
}
