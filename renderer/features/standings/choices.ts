import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { ALL_TIME_SCORING, forOneGame, type Season } from '@shared/league/season'
import { useRoom } from '@renderer/link/room'

export type PlayerView = 'record' | 'points'

/** What the Standings pages are looking at. It changes nothing on any screen. */
export const useStandingsChoices = defineStore('standings', () => {
  const room = useRoom()
  /** Null for all results. Until one is chosen, or once it is deleted, tonight's season shows. */
  const chosen = ref<string | null>()
  /** With one, the figures are for that game alone. */
  const game = ref<string>()
  /** Whose page is open in place of the table. */
  const playerId = ref<string | null>(null)
  const playerView = ref<PlayerView>('record')

  const seasons = computed(() => room.evening?.seasons ?? [])
  const season = computed(() => {
    if (chosen.value === null) return null
    const withId = (wanted?: string | null): Season | undefined =>
      seasons.value.find(({ id }) => id === wanted)
    return withId(chosen.value) ?? withId(room.evening?.seasonId) ?? null
  })
  const seasonId = computed({
    get: () => season.value?.id ?? null,
    set: (id) => (chosen.value = id),
  })

  const scope = computed(() => ({ seasonId: seasonId.value, game: game.value }))
  const scoring = computed(() => {
    const whole = season.value?.scoring ?? ALL_TIME_SCORING
    return game.value ? forOneGame(whole) : whole
  })

  function showPlayer(id: string, view: PlayerView): void {
    playerId.value = id
    playerView.value = view
  }

  return { seasons, season, seasonId, game, scope, scoring, playerId, playerView, showPlayer }
})
