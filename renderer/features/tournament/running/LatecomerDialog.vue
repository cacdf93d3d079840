<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import { isKnockout } from '@shared/tournament/setup'
import CheckField from '@renderer/ui/CheckField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import EntrantField from '../setup/EntrantField.vue'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()
const field = useTemplateRef('field')
const now = ref(true)
const alreadyIn = props.view.entrants.length

const added = computed(() => [...props.view.entrants.keys()].slice(alreadyIn))

onMounted(() => field.value?.focus())
</script>

<template>
  <ModalDialog title="Add a latecomer" @close="running.closeDialog">
    <EntrantField ref="field" :now="now" />
    <p v-if="isKnockout(view.setup.format)" class="hint">
      They take a bye or a free seat in the first round, if one is left. No other heat changes.
    </p>
    <CheckField
      v-else-if="view.step === 'playing'"
      v-model="now"
      hint="Otherwise they play from the next round. Nobody else is moved."
    >
      Seat them in this round, if there is a free seat
    </CheckField>
    <ul class="stack prompt" aria-label="Where they go" aria-live="polite">
      <li v-for="entrant in added" :key="entrant">
        <bdi>{{ running.nameOf(entrant) }}</bdi> · {{ running.whereIs(entrant) }}
      </li>
    </ul>
    <template #actions>
      <KeyButton hotkey="Esc" @press="running.closeDialog">Done</KeyButton>
    </template>
  </ModalDialog>
</template>
