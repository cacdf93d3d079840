<script setup lang="ts">
import { computed } from 'vue'
import { covers } from '@shared/league/season'
import type { Evening } from '@shared/protocol/evening'
import { changeSettings, send } from '@renderer/link/commands'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { useTonight } from './tonight'

const props = defineProps<{ evening: Evening }>()
const room = useRoom()
const tonight = useTonight()

const day = computed(() =>
  new Date(`${props.evening.date}T12:00`).toLocaleDateString('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  }),
)
const running = computed(() =>
  props.evening.seasons.filter((season) => covers(season, props.evening.date)),
)
const choosesSeason = computed(() => running.value.length > 1 && allowed('settings.change'))
const seasonId = computed({
  get: () => props.evening.seasonId,
  set: (seasonId) => changeSettings({ seasonId }),
})
const facts = computed(() => {
  const season = running.value.find(({ id }) => id === seasonId.value)
  const here = tonight.present.length
  return [
    (here > 0 || !tonight.quiet) && `${here} here`,
    season && !choosesSeason.value && `counts for ${isolated(season.name)}`,
    !season && !tonight.quiet && 'no season',
  ]
    .filter(Boolean)
    .join(' · ')
})

/** Taking back the start asks nothing, so it is offered only while there is nothing to lose. */
const untouched = computed(() => props.evening.unused && tonight.attendees.length === 0)
const isTimeToSeat = computed(
  () =>
    tonight.present.length > 1 &&
    tonight.sittings.every(({ finished, round }) => finished && round !== null) &&
    room.order.slots.length === 0 &&
    room.onShow.length === 0,
)

async function beginCheckIn(): Promise<void> {
  // At once, so that a name typed straight after the key goes into the right field.
  tonight.checkingIn = true
  if ((await send('session.start', {})) === undefined) tonight.checkingIn = false
}

function seatEveryone(): void {
  tonight.dialog = { kind: 'seat', round: (room.tables.round?.number ?? 0) + 1 }
}

function end(): void {
  void tonight.endEvening(async () => (await send('session.end', {})) !== undefined)
}
</script>

<template>
  <header class="row">
    <div class="title grow">
      <h2>{{ day }}</h2>
      <p class="hint">{{ facts }}</p>
      <select
        v-if="choosesSeason"
        v-model="seasonId"
        aria-label="Season"
        title="The screens show it, and the seating looks back on it"
      >
        <option v-for="{ id, name } in running" :key="id" :value="id">{{ name }}</option>
      </select>
    </div>
    <template v-if="!tonight.quiet">
      <KeyButton hotkey="O" @press="tonight.openTable()">Open a table</KeyButton>
      <KeyButton v-if="!tonight.ended" hotkey="S" :primary="isTimeToSeat" @press="seatEveryone">
        Seat everyone
      </KeyButton>
    </template>
    <template v-else-if="!tonight.ended">
      <span class="hint">A league night, or several tables?</span>
      <KeyButton hotkey="C" @press="beginCheckIn">Check people in</KeyButton>
    </template>
    <template v-if="evening.session && !tonight.ended && allowed('session.end')">
      <KeyButton v-if="untouched" @press="send('session.cancel', {})">Undo the start</KeyButton>
      <KeyButton v-else @press="end">End the evening</KeyButton>
    </template>
  </header>
</template>

<style scoped>
header {
  flex-wrap: wrap;
}

.title {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.5rem;
  min-width: 12rem;
}

h2 {
  font-size: 1.3rem;
}

select {
  max-width: 11rem;
  text-overflow: ellipsis;
}

button {
  font-weight: 600;
}
</style>
