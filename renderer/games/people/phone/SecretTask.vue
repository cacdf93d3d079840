<script setup lang="ts">
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import CardList from './CardList.vue'
import { useCover } from './cover'
import type { Listed } from './match'

/** Keeps a secret choice off the screen until its player is ready, with the cards to read. */
defineProps<{ title: string; hint: string; action: string; cards: Listed[] }>()
defineSlots<{ default(props: { hide: () => void }): unknown }>()
const shown = useCover()
</script>

<template>
  <slot v-if="shown" :hide="() => (shown = false)" />
  <PhoneTask v-else :title="title" :hint="hint">
    <CardList :cards="cards" />
    <template #actions>
      <button type="button" class="primary" @click="shown = true">{{ action }}</button>
    </template>
  </PhoneTask>
</template>
