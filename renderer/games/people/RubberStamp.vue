<script setup lang="ts">
/** A word that is thumped onto the middle of its box, and fades. The cue says the same at rest. */
defineProps<{ word: string; good?: boolean }>()
</script>

<template>
  <i class="stamp" :class="{ good }" :data-word="word" aria-hidden="true" />
</template>

<style scoped>
.stamp {
  position: absolute;
  z-index: 2;
  top: 50%;
  left: 50%;
  padding: 0.05em 0.4em;
  border: 0.1em solid;
  border-radius: 0.3em;
  background: #b3261e;
  color: white;
  font-style: normal;
  font-weight: 800;
  white-space: nowrap;
  opacity: 0;
  translate: -50% -50%;
  rotate: -8deg;
  animation: thump 1000ms ease-out;
  pointer-events: none;
}

.stamp::before {
  content: attr(data-word);
}

.good {
  background: #0c6b3a;
}

@keyframes thump {
  from {
    scale: 2.2;
  }

  14%,
  82% {
    opacity: 1;
    scale: 1;
  }
}
</style>
