<script setup lang="ts">
import { computed, ref } from 'vue'
import { at } from '@shared/base/seats'
import { findGame } from '@shared/games/registry'
import GameSetup from '@renderer/features/matches/GameSetup.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useCheckIn } from './check-in'

const emit = defineEmits<{ close: [] }>()
const checkIn = useCheckIn()
const { setup, plan } = checkIn.proposal
const game = findGame(setup.game)
const shown = ref(setup.options)

const scenarioOf = (options: unknown): string =>
  JSON.stringify((options as { scenario?: unknown }).scenario)

const options = computed({
  get: () => shown.value,
  set(next) {
    shown.value = next
    if (!game.options.safeParse(next).success) return
    checkIn.answers.options = next
    if (scenarioOf(next) === scenarioOf(setup.options)) return
    Object.assign(checkIn.answers, { ownLength: true, minutes: null })
  },
})
</script>

<template>
  <ModalDialog :title="`${game.title}: the heats that are dealt`" @close="emit('close')">
    <GameSetup v-model="options" :game="game.id" :seats="at(plan.preview.batches, 0)" />
    <p class="hint">Each heat is dealt in its turn order, and its first seat starts.</p>
    <template #actions>
      <KeyButton hotkey="Ctrl Enter" primary @press="emit('close')">Done</KeyButton>
    </template>
  </ModalDialog>
</template>
