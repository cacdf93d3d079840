<script setup lang="ts">
import { computed } from 'vue'
import type { DemonstrationCover } from '@shared/protocol/tables'
import NextButton from '@renderer/table/panel/NextButton.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { coverTable } from '@renderer/table/table-commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { demonstrationSteps, holdDemonstration, playDemonstration } from '../covers'

defineProps<{
  cover: DemonstrationCover
  /** What the button that ends it says. */
  wayOut: string
}>()
const steps = computed(demonstrationSteps)
</script>

<template>
  <PanelBody>
    <h2 class="prompt">
      {{
        steps[cover.step]
          ? `Example: step ${cover.step + 1} of ${steps.length}`
          : 'The example is over'
      }}
    </h2>
    <div class="pairs">
      <KeyButton v-if="cover.waitsMs.length > 0" hotkey="P" @press="holdDemonstration(cover.step)">
        Pause
      </KeyButton>
      <KeyButton
        v-else
        hotkey="P"
        :disabled="!steps[cover.step]"
        @press="playDemonstration(cover.step + 1)"
      >
        Play on
      </KeyButton>
      <KeyButton
        hotkey="Back"
        repeats
        :disabled="cover.step === 0"
        @press="holdDemonstration(cover.step - 1)"
      >
        Step back
      </KeyButton>
    </div>
    <KeyButton hotkey="R" @press="playDemonstration()">Replay from the start</KeyButton>
    <KeyButton hotkey="N" repeats @press="coverTable({ kind: 'rulings', page: 0 })">
      Our rulings and house rules
    </KeyButton>
    <p class="hint">These players and cards are made up. Your match waits.</p>
    <template #next>
      <template v-if="steps[cover.step]">
        <KeyButton hotkey="Esc" @press="coverTable(null)">{{ wayOut }}</KeyButton>
        <NextButton @step="holdDemonstration(cover.step + 1)">Next step</NextButton>
      </template>
      <NextButton v-else @step="coverTable(null)">{{ wayOut }}</NextButton>
    </template>
  </PanelBody>
</template>
