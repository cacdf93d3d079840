<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { goingOnText, throughAfter } from './going-on'

/** Says who goes on from the heat that this result, or this match, was. Otherwise it is nothing. */
const props = defineProps<{ resultId: string }>()
const room = useRoom()
const through = computed(() => {
  const last = room.tablet?.lastHeat
  return last?.resultId === props.resultId ? last : throughAfter(props.resultId, room.onShow)
})
</script>

<template>
  <p v-if="through" class="going-on" role="status">
    <PlayerToken v-for="name in through.winners" :key="name" :name="name" />
    <FitText :text="goingOnText(through)" />
  </p>
</template>

<style scoped>
.going-on {
  --token: 4.6cqh;

  display: flex;
  flex: none;
  align-items: center;
  gap: 1cqh;
  min-width: 0;
  min-height: 5.6cqh;
  padding-inline: 0.6cqh 2cqh;
  border-radius: 2.8cqh;
  background: var(--card);
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 800;
}
</style>
