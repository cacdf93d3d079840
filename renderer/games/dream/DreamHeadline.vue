<script setup lang="ts">
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { quoted } from '@renderer/ui/wording'

/** The word over the cards, `small` where they need the room for their facts. */
defineProps<{ dreamer: string; word: string | null; small?: boolean }>()
</script>

<template>
  <p class="headline" :class="{ small }">
    <PlayerToken :name="dreamer" />
    <span class="word"><FitText :text="word ? quoted(word) : 'Who was in the dream?'" /></span>
  </p>
</template>

<style scoped>
.headline {
  --token: 0.85em;
  --smallest: var(--text-s);

  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  height: 1.25em;
  font-size: calc(11 * var(--u));
  font-weight: 800;
}

.small {
  margin-top: -1cqh;
  font-size: calc(7 * var(--u));
}

.word {
  min-width: 0;
}
</style>
