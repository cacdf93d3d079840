<script setup lang="ts">
import { computed } from 'vue'
import type { ActionView, DealingView } from '@shared/games/call-me/round-view'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import ChangeNameControls from './ChangeNameControls.vue'
import { play } from './referee'
import SeatButtons from './SeatButtons.vue'

const props = defineProps<{ match: CallMeMatch; phase: DealingView; action: ActionView }>()
const player = computed(() => namer(props.match.names)(props.action.seat))
</script>

<template>
  <section v-if="action.kind === 'unlock'" class="stack">
    <h2 class="prompt">Whose Safe does {{ player }} open?</h2>
    <SeatButtons
      :match="match"
      :seats="action.targets"
      primary
      @pick="play({ type: 'unlock', victim: $event })"
    />
  </section>

  <section v-else-if="action.kind === 'rotate'" class="stack">
    <h2 class="prompt">{{ player }} chooses</h2>
    <KeyButton hotkey="C" primary @press="play({ type: 'rotate', direction: 'clockwise' })"
      >Clockwise</KeyButton
    >
    <KeyButton hotkey="X" primary @press="play({ type: 'rotate', direction: 'counterclockwise' })"
      >Counterclockwise</KeyButton
    >
    <KeyButton hotkey="S" primary @press="play({ type: 'rotate', direction: 'stay' })"
      >Stay</KeyButton
    >
  </section>

  <ChangeNameControls v-else :key="action.seat" :match="match" :phase="phase" :seat="action.seat" />
</template>
