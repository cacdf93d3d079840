<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { gamesToWin } from '@shared/score-sheets/series'
import { isVoid, takesResult } from '@shared/tournament/progress'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { figure, ordinal } from '@renderer/ui/wording'
import { lineUpOf } from '@renderer/features/score-sheet/line-up'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { declareWinner } from './heat-results'
import { absenceText } from './heat-wording'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView; heat: HeatView }>()
const running = useRunning()

/** Zero where one press says who won, with no count of games. */
const toWin = computed(() =>
  (props.heat.bestOf ?? 1) > 1 ? gamesToWin(props.heat.bestOf ?? 1) : 0,
)
const seats = computed(() => {
  const { view, heat } = props
  const isPlayed = heat.status === 'done' || heat.status === 'tied'
  const { sides } = lineUpOf(view, heat)
  const isPair = sides.length === 2
  const inTurn = takesResult(heat) ? sides.map(({ entrant }) => entrant) : []
  const unscored = heat.seats.every(({ score }) => score === null)
  return heat.seats
    .filter(({ empty }) => !empty)
    .map((seat) => {
      const who = seat.entrant === null ? undefined : view.entrants[seat.entrant]
      const isGone = seat.gone && seat.place === null
      const couldHaveWon = heat.status === 'done' && !heat.bestOf && unscored && seat.place === 2
      return {
        ...seat,
        who,
        isGone,
        turn: inTurn.indexOf(seat.entrant ?? -1) + 1,
        isFound: seat.entrant !== null && running.found?.includes(seat.entrant),
        isAhead: isPlayed && (seat.goesOn ?? (heat.goOn === 0 && seat.place === 1)),
        finish:
          seat.place === null ? (isPlayed && !seat.excused ? 'absent' : '') : ordinal(seat.place),
        canWin: isPair && !isGone && (heat.status === 'ready' || isVoid(heat) || couldHaveWon),
      }
    })
})
</script>

<template>
  <ol aria-label="Seats">
    <li v-for="seat in seats" :key="seat.source" class="row" :class="{ ahead: seat.isAhead }">
      <span v-if="seat.turn > 0" class="hint turn" title="Turn order">{{ seat.turn }}</span>
      <span v-if="!seat.who" class="hint grow">{{ seat.awaiting }}</span>
      <span v-else class="grow" :title="seat.who.players.map(({ name }) => name).join(', ')">
        <PlayerToken :name="seat.who.name" inline /><bdi
          :class="{ gone: seat.isGone, found: seat.isFound }"
          >{{ seat.who.name }}</bdi
        >
        <span v-if="seat.isGone" class="hint">{{ ` ${absenceText(seat.excused)}` }}</span>
        <span v-if="seat.turn === 1" class="hint"> starts</span>
        <Check v-if="seat.isAhead && seat.goesOn" role="img" aria-label="goes on" />
      </span>
      <span v-if="seat.canWin && seat.entrant !== null && toWin" class="tallies">
        <KeyButton
          v-for="(_, lost) in toWin"
          :key="lost"
          :aria-label="`${seat.who?.name} won ${toWin}–${lost}`"
          @press="declareWinner(view, heat, seat.entrant, lost)"
        >
          {{ toWin }}–{{ lost }}
        </KeyButton>
      </span>
      <KeyButton
        v-else-if="seat.canWin && seat.entrant !== null"
        :aria-label="`${seat.who?.name} won${seat.finish && ' instead'}`"
        @press="declareWinner(view, heat, seat.entrant)"
      >
        {{ seat.finish ? 'Won instead' : 'Won' }}
      </KeyButton>
      <b v-if="seat.score !== null">{{ figure(seat.score) }}</b>
      <span v-if="seat.finish" class="hint finish">{{ seat.finish }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
}

li {
  padding-block: 0.1rem;
  border-top: 1px solid var(--raised);
}

.tallies {
  display: flex;
  flex: none;
  gap: 0.2rem;
}

.tallies > button {
  padding-inline: 0.4rem;
}

li button {
  min-height: 1.8rem;
  padding-block: 0;
  font-size: 0.9rem;
}

svg {
  width: 1em;
  height: 1em;
  margin-left: 0.25rem;
  vertical-align: -0.12em;
}

.turn {
  flex: none;
  font-variant-numeric: tabular-nums;
}

.ahead {
  color: var(--accent);
  font-weight: 600;
}

.gone {
  color: var(--muted);
  text-decoration: line-through;
}

.found {
  font-weight: 700;
  text-decoration: underline;
}

.finish {
  flex: none;
  min-width: 1.8rem;
  text-align: end;
}
</style>
