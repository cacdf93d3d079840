<script setup lang="ts">
import { useEvidence } from './evidence'
import { useMicrophone } from './microphone'
import ReplayDeck from './ReplayDeck.vue'

const microphone = useMicrophone()
const evidence = useEvidence()
</script>

<template>
  <Teleport v-if="microphone.on" defer to="#under-the-picture">
    <section class="instant-replay stack" aria-label="Instant replay">
      <ReplayDeck v-if="evidence.held" :held="evidence.held" />
      <p v-else-if="evidence.recording" class="prompt">Instant replay: listening…</p>
      <p v-else class="hint">
        There is no instant replay of this one: the microphone has no sound from when it began.
      </p>
      <p v-if="microphone.fault" class="warning">{{ microphone.fault }}</p>
    </section>
  </Teleport>
</template>

<style scoped>
.instant-replay {
  padding: 0.6rem 0.8rem;
  border-radius: inherit;
  background: var(--surface);
}
</style>
