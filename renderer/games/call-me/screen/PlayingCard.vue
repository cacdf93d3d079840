<script setup lang="ts">
import type { CardKind } from '@shared/games/call-me/cards'
import { CARD_NAMES } from '../wording'
import { artOf } from './art'

/** With no `kind` it is face down. Its height is `--card-height`. */
defineProps<{ kind?: CardKind; spent?: boolean }>()
</script>

<template>
  <div v-if="kind" class="card" :class="[kind, { spent }]">
    <img :src="artOf(kind)" :alt="`${spent ? 'void ' : ''}${CARD_NAMES[kind]}`" decoding="sync" />
  </div>
  <div v-else class="card back" role="img" aria-label="face down" />
</template>

<style scoped>
.card {
  display: grid;
  place-items: center;
  width: calc(var(--card-height) * 0.74);
  height: var(--card-height);
  border-radius: calc(var(--card-height) * 0.08);
  background: var(--card);
  box-shadow: 0 0 0 1px rgb(14 24 32 / 45%);
}

img {
  width: 84%;
}

.safe {
  background: #c3d1e2;
}

.spent {
  background: #b9b6ad;
}

.spent img {
  opacity: 0.4;
  filter: grayscale(1);
}

.back {
  border: calc(var(--card-height) * 0.05) solid var(--card);
  background: repeating-linear-gradient(45deg, #e2553f 0 8%, #b93a2b 8% 16%);
}
</style>
