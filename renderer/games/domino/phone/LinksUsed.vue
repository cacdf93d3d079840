<script setup lang="ts">
import type { Link } from '@shared/games/domino/state'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

defineProps<{ links: Link[]; names: string[] }>()
</script>

<template>
  <template v-if="links.length > 0">
    <h2>Links used</h2>
    <ul aria-label="Links used">
      <li v-for="({ text, seat }, index) in links" :key="index">
        <p>
          <PlayerToken :name="names[seat] ?? ''" /> <bdi>{{ text }}</bdi> ·
          <bdi class="hint">{{ names[seat] }}</bdi>
        </p>
      </li>
    </ul>
  </template>
</template>
