<script setup lang="ts">
import type { Call } from '@shared/games/call-me/state'
import { quoted } from '@renderer/ui/wording'

/** What the room would have heard this player shout. With no `verdict` it gives nothing away. */
defineProps<{ name: string; verdict: Call['verdict'] | null }>()
</script>

<template>
  <p class="bubble" :class="verdict && (verdict === 'right' ? 'right' : 'miss')">
    <span v-if="verdict" role="img" :aria-label="verdict">{{
      verdict === 'right' ? '✓' : '✗'
    }}</span>
    <span class="clipped">calls {{ quoted(name) }}</span>
  </p>
</template>

<style scoped>
.bubble {
  display: flex;
  gap: 0.3em;
  max-width: 100%;
  padding-inline: 0.5em;
  border-radius: 0.6em;
  background: var(--card);
  color: var(--ink);
  font-size: var(--text-floor);
  font-weight: 700;
  line-height: 1.35;
}

.right {
  background: var(--attention);
}

.miss {
  background: #b3261e;
  color: white;
}
</style>
