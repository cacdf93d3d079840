<script setup lang="ts">
import { ref, watch } from 'vue'
import { useMatchDraft } from '@renderer/table/panel/match-draft'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { useShell } from '@renderer/table/panel/shell'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { skipMotion } from '@renderer/ui/show/motion'
import { verdictOf } from './verdict'
import type { PeopleMatch } from './match'
import RefereeTools from './RefereeTools.vue'
import type { Adjusting, Tool } from './tools'

/**
 * The frame of every people game's panel: rulings go in the slot, and the next step in `next`. It
 * takes the keys E, F, J, K, W and P, and the panel around it takes B, M, Y, Z and ?.
 */
const props = defineProps<{
  match: PeopleMatch
  /** Whether the game has a timer to run just now. */
  timed?: boolean
  /** Whether the big screen is still leading up to what the log and the verdict would say. */
  revealing?: boolean
  /** Whether the controls themselves would tell. Their keys still work, and any key ends the wait. */
  veiled?: boolean
}>()
const table = useTable()
const { AfterMatch } = useShell()
/** It outlasts the turn, since phones may play on while the reason is typed. */
const adjusting = useMatchDraft<Adjusting | null>('adjusting', () => null)
const tool = ref<Tool | null>(adjusting.value && 'adjust')

function closeTool(): void {
  tool.value = null
  adjusting.value = null
}

// At once, since the move may put another panel in this one's place.
watch(() => table.movesMade, closeTool, { flush: 'sync' })
// A number that is meant for one card must not fall on another that has taken its place.
watch(
  () => props.match.view.onShow.join(),
  () => {
    if (tool.value === 'enlarge' || tool.value === 'withdraw') tool.value = null
  },
)
</script>

<template>
  <RefereeTools
    v-if="tool"
    v-model:adjusting="adjusting"
    :match="match"
    :tool="tool"
    @close="closeTool"
  />
  <PanelBody v-else class="people-panel">
    <p v-if="veiled" class="veil prompt" @click="skipMotion">Eyes on the big screen</p>
    <h2 v-if="match.finished" class="prompt">
      {{ revealing ? 'Eyes on the big screen' : verdictOf(match) }}
    </h2>
    <slot v-else />
    <MatchLog v-if="!revealing" />

    <template #next>
      <div class="tools">
        <KeyButton hotkey="E" @press="tool = 'enlarge'">Enlarge</KeyButton>
        <KeyButton v-if="match.spotlight" hotkey="F" @press="table.spotlight(null)"
          >All facts</KeyButton
        >
        <KeyButton v-else hotkey="F" @press="tool = 'fact'">One fact</KeyButton>
        <KeyButton
          hotkey="W"
          :disabled="table.needsStaff"
          title="Swap a card for a spare"
          @press="tool = 'withdraw'"
          >Swap card</KeyButton
        >
        <KeyButton hotkey="K" :disabled="match.finished" @press="table.play({ type: 'skip-turn' })"
          >Skip turn</KeyButton
        >
        <KeyButton
          hotkey="J"
          :disabled="table.needsStaff"
          title="Adjust a score"
          @press="tool = 'adjust'"
          >Adjust</KeyButton
        >
        <KeyButton
          v-if="timed && !match.finished"
          hotkey="P"
          :aria-pressed="match.timer.frozen"
          @press="table.freeze(!match.timer.frozen)"
        >
          {{ match.timer.frozen ? 'Run timer' : 'Pause' }}
        </KeyButton>
      </div>
      <AfterMatch
        v-if="match.finished"
        :game="match.game"
        :players="match.names"
        :options="match.view.again"
      />
      <slot v-else name="next" />
    </template>
  </PanelBody>
</template>

<style scoped>
.people-panel {
  position: relative;
}

.veil {
  position: absolute;
  inset: -4px;
  z-index: 1;
  padding: 4px;
  background: var(--panel);
}

.tools {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 0.25rem;
  font-size: 0.92rem;
}

.tools > :deep(button) {
  min-height: 2rem;
  padding-inline: 0.4rem;
}
</style>
