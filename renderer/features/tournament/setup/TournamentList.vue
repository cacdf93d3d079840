<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { counted } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import type { TournamentHeading } from '@shared/protocol/tournaments'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated, longDate } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { useAnswer } from '@renderer/link/questions'
import { useRoom } from '@renderer/link/room'
import { carryOn, openTournament } from '../opening'
import { groupedByDate } from './by-date'
import { createTournament } from './create'
import { answersFor } from './memory'

const STAGES = { 'check-in': 'not started', 'under-way': 'under way', finished: 'finished' }

const room = useRoom()
const list = useAnswer('tournament.list', () => ({}))
const deleted = ref<string[]>([])
const doomed = shallowRef<TournamentHeading | null>(null)

async function remove(tournamentId: string): Promise<void> {
  doomed.value = null
  if ((await send('tournament.delete', { tournamentId })) === undefined) return
  deleted.value.push(tournamentId)
  answersFor(tournamentId).forget()
}

const groups = computed(() => {
  const { tournaments = [], today = '' } = list.value ?? {}
  return groupedByDate(
    tournaments.filter(({ id }) => !deleted.value.includes(id)),
    today,
  )
})

function canCarryOn({ id, date, stage }: TournamentHeading): boolean {
  const isDue = date <= (list.value?.today ?? '')
  return stage === 'under-way' && isDue && !room.tournaments[id]?.tonight
}

/** Tonight's check-in goes back on the screens and phones. */
function open({ id, date, stage }: TournamentHeading): Promise<void> {
  return stage === 'check-in' && date === list.value?.today ? carryOn(id) : openTournament(id)
}
</script>

<template>
  <section class="box row">
    <div class="grow">
      <h2>Run a tournament</h2>
      <p class="hint">
        For 2 to 256 players or teams, and any game. Enter who is playing, and Close Call recommends
        a format that fits the evening.
      </p>
    </div>
    <KeyButton hotkey="N" primary large @press="createTournament">New tournament</KeyButton>
  </section>
  <section v-for="{ title, tournaments } in groups" :key="title" class="box stack">
    <h2>{{ title }}</h2>
    <ul class="stack" :aria-label="title">
      <li v-for="each in tournaments" :key="each.id" class="row">
        <div class="grow">
          <b
            ><bdi>{{ each.name }}</bdi></b
          >
          <p class="hint">
            <bdi>{{ titleOf(each.game) }}</bdi> · {{ counted(each.entrants, 'entrant') }} ·
            {{ longDate(each.date) }} · {{ STAGES[each.stage] }}
          </p>
        </div>
        <KeyButton
          v-if="canCarryOn(each)"
          :aria-label="`Carry on tonight: ${each.name}`"
          @press="carryOn(each.id)"
        >
          Carry on tonight
        </KeyButton>
        <KeyButton :aria-label="`Open ${each.name}`" @press="open(each)"> Open </KeyButton>
        <IconButton :icon="Trash2" :label="`Delete ${each.name}`" @click="doomed = each" />
      </li>
    </ul>
  </section>
  <ModalDialog v-if="doomed" :title="`Delete ${isolated(doomed.name)}?`" @close="doomed = null">
    <p>
      Its entries, draw and standings go for good. The games that were played stay in the history,
      and still count for the league.
    </p>
    <template #actions>
      <KeyButton @press="doomed = null">Keep it</KeyButton>
      <KeyButton primary @press="remove(doomed.id)">Delete</KeyButton>
    </template>
  </ModalDialog>
</template>
