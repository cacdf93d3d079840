<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { TournamentView } from '@shared/protocol/tournaments'
import { hasKnockout } from '@shared/tournament/tournament'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { openTournament, putAway } from '../opening'
import { notBegun, toTakeBack } from './order-of-play'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const room = useRoom()
const running = useRunning()

const reports = computed(
  () => room.reports.filter(({ heat }) => heat?.tournamentId === props.view.id).length,
)
const isInCut = computed(() => props.view.round > 0 && hasKnockout(props.view.heats))
</script>

<template>
  <section class="box stack" aria-label="Changes to the tournament">
    <KeyButton
      v-if="view.step !== 'finished' && !isInCut"
      hotkey="L"
      @press="running.dialog = { kind: 'latecomer' }"
    >
      Add a latecomer
    </KeyButton>
    <KeyButton v-if="notBegun(view.heats).length > 0" @press="running.dialog = { kind: 'swap' }">
      Swap two seats
    </KeyButton>
    <KeyButton v-if="toTakeBack(view)" @press="running.dialog = { kind: 'take-back' }">
      Take back {{ toTakeBack(view) }}
    </KeyButton>
    <KeyButton @press="running.dialog = { kind: 'set-up' }">Change the set-up</KeyButton>
    <KeyButton
      v-if="view.step !== 'finished' && view.onShow"
      :detail="reports > 0 ? `${counted(reports, 'report')} will wait for it` : 'Frees its tables'"
      @press="putAway(view.id)"
    >
      Save it for later
    </KeyButton>
    <KeyButton @press="openTournament(null)">All tournaments</KeyButton>
  </section>
</template>
