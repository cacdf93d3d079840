<script setup lang="ts">
import type { Replay } from '@shared/protocol/microphone'
import SceneFrame from '@renderer/table/screen/SceneFrame.vue'
import ReplayWave from './ReplayWave.vue'
import { paceOf, summary } from './wording'

defineProps<{ replay: Replay }>()
</script>

<template>
  <SceneFrame
    title="Instant replay: which name starts first?"
    :aside="paceOf(replay)"
    :cue="summary(replay)"
  >
    <ReplayWave class="wave" :replay="replay" />
  </SceneFrame>
</template>

<style scoped>
.wave {
  height: 88%;
  font-size: var(--text-m);
}
</style>
