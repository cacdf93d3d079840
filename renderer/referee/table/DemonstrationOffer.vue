<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { playDemonstration } from '../covers'

const MOST_NAMED = 3

const props = defineProps<{ newPlayers: Named[]; seated: number }>()

const who = computed(() => {
  const names = props.newPlayers.map(({ name }) => isolated(name))
  if (names.length >= props.seated) return 'Everybody is'
  const others = names.length > MOST_NAMED ? names.splice(MOST_NAMED - 1) : []
  const all = others.length > 0 ? [...names, `${others.length} more`] : names
  return `${listed(all)} ${all.length === 1 ? 'is' : 'are'}`
})
</script>

<template>
  <div class="offer row" role="group" aria-label="New players">
    <p class="grow">{{ who }} new to this game</p>
    <KeyButton hotkey="?" @press="playDemonstration()">Show them</KeyButton>
  </div>
</template>

<style scoped>
.offer {
  grid-column: span 2;
  padding-inline-start: 0.6rem;
  border-radius: 0.55rem;
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}

p {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  overflow-wrap: anywhere;
  font-size: 0.88rem;
  font-weight: 600;
  line-height: 1.1;
}
</style>
