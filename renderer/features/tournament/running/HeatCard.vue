<script setup lang="ts">
import { computed } from 'vue'
import { isGameId } from '@shared/games/registry'
import type { UnconfirmedHeat } from '@shared/protocol/tablets'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { takesResult } from '@shared/tournament/progress'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import RulingButton from '@renderer/features/rulings/RulingButton.vue'
import ExcuseButton from './ExcuseButton.vue'
import { dealHeat, seatNow } from './heat-actions'
import { correct, makeVoid } from './heat-results'
import { awaitedText, noteOn, outcomeOf, unmetWishes } from './heat-wording'
import HeatSeats from './HeatSeats.vue'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView; heat: HeatView }>()
const room = useRoom()
const navigation = useNavigation()
const running = useRunning()

const note = computed(() => noteOn(props.view, props.heat))
const awaited = computed(() => awaitedText(props.heat, room.tableNames))
const seating = computed(() => seatNow(props.view.id, [props.heat]))
const unmet = computed(() => unmetWishes(props.view, props.heat, room.wishes, room.tableNames))
const canDeal = computed(() => isGameId(props.view.setup.game))
const isNextToDeal = computed(() => {
  const next = running.order.atTables.find(({ status, atScreen }) => status === 'ready' && atScreen)
  return next?.id === props.heat.id
})
const where = computed(() => running.whereByHeat.get(props.heat.id)?.text)
const unconfirmed = computed(() =>
  room.unconfirmedHeats.find(({ matchId }) => matchId === props.heat.resultId),
)

function confirm({ matchId, revision }: UnconfirmedHeat): void {
  void send('match.confirm', { matchId, revision })
}

function deal(): void {
  running.closeDialog()
  void dealHeat({ tournamentId: props.view.id, heat: props.heat.id })
}
</script>

<template>
  <article class="box stack" :class="heat.status" :aria-label="heat.title">
    <header class="row">
      <h4>
        <bdi>{{ where || heat.title }}</bdi>
      </h4>
      <p class="hint grow">
        {{ where && heat.title }}
        <span v-if="heat.bestOf" class="rule">{{ where && '·' }} Best of {{ heat.bestOf }}</span>
        <span v-if="takesResult(heat) && heat.goOn > 1" class="rule">· {{ heat.goOn }} go on</span>
      </p>
      <RulingButton
        v-if="takesResult(heat) || heat.resultId || heat.status === 'walkover'"
        class="minor"
        :subject="{ kind: 'heat', tournamentId: view.id, heat: heat.id }"
        @press="running.closeDialog"
      />
    </header>
    <HeatSeats :view="view" :heat="heat" class="grow" />
    <p v-if="note" class="hint note">{{ note }}</p>
    <p v-for="line in unmet" :key="line" class="warning">{{ line }}</p>
    <template v-if="awaited">
      <p class="warning">Waiting for {{ awaited }}.</p>
      <KeyButton @press="seating.act">{{ seating.label }}</KeyButton>
    </template>
    <template v-if="unconfirmed">
      <p class="hint note">Ended on the tablet. {{ outcomeOf(unconfirmed) }}</p>
      <KeyButton primary @press="confirm(unconfirmed)">Confirm</KeyButton>
    </template>
    <div v-if="takesResult(heat)" class="row actions">
      <KeyButton
        v-if="heat.status === 'playing' && heat.resultId"
        :primary="!unconfirmed"
        @press="navigation.resume(heat.resultId)"
      >
        {{ heat.table === null ? 'Resume' : 'Referee' }}
      </KeyButton>
      <KeyButton
        v-else-if="canDeal"
        :hotkey="isNextToDeal ? 'D' : undefined"
        :primary="heat.atScreen && heat.table !== null"
        @press="deal"
        >Deal</KeyButton
      >
      <KeyButton
        :hotkey="heat.table === null ? undefined : numberKey(heat.table)"
        :primary="heat.table !== null && heat.status === 'ready' && !heat.atScreen"
        @press="running.dialog = { kind: 'sheet', heat }"
      >
        Enter result
      </KeyButton>
      <ExcuseButton :heat="heat" />
    </div>
    <div v-else-if="heat.resultId" class="row actions">
      <KeyButton
        v-if="heat.tie || heat.tieBroken"
        :primary="!heat.tieBroken"
        @press="running.dialog = { kind: 'tie', heatId: heat.id }"
      >
        {{ heat.tie ? 'Break the tie' : 'Change the tie-break' }}
      </KeyButton>
      <KeyButton @press="correct(heat)">Correct</KeyButton>
      <KeyButton @press="makeVoid(heat)">Void</KeyButton>
    </div>
    <ExcuseButton v-else-if="heat.seats.some(({ excused }) => excused)" :heat="heat" />
  </article>
</template>

<style scoped>
.box {
  gap: 0.35rem;
  padding: 0.55rem 0.6rem 0.6rem;
}

.tied {
  box-shadow: inset 0 0 0 2px var(--accent);
}

header {
  align-items: baseline;
}

h4 {
  font-size: 1.1rem;
}

header p {
  text-align: end;
  text-wrap: balance;
}

.rule {
  white-space: nowrap;
}

.note {
  color: var(--accent);
}

.actions {
  flex-wrap: wrap;
  gap: 0.3rem;
}

.actions > button {
  flex: 1 0 auto;
  font-size: 0.9rem;
}

.done .actions > button {
  min-height: 1.8rem;
}
</style>
