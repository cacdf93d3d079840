<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import DraftList from '@renderer/features/score-sheet/DraftList.vue'
import { useDrafts, type Draft } from '@renderer/features/score-sheet/drafts'
import MatchCard from './MatchCard.vue'

const props = defineProps<{ playerId?: string; date: string }>()
const emit = defineEmits<{ resume: [draft: Draft] }>()
const room = useRoom()
const drafts = useDrafts()

const isWanted = (date: string): boolean => props.date === '' || props.date === date

const matches = computed(() => {
  const player = room.players.find(({ id }) => id === props.playerId)
  return room.openMatches.filter(
    ({ names, date }) => isWanted(date) && (!player || names.includes(player.name)),
  )
})

const pads = computed(() =>
  drafts.all.filter(
    ({ corrects, evening, playerIds }) =>
      corrects === null &&
      isWanted(evening) &&
      (!props.playerId || playerIds.includes(props.playerId)),
  ),
)
</script>

<template>
  <section v-if="matches.length + pads.length > 0" class="stack">
    <h2>Unfinished</h2>
    <DraftList
      v-if="pads.length > 0"
      class="box tight"
      :drafts="pads"
      @resume="emit('resume', $event)"
    />
    <MatchCard v-for="match in matches" :key="match.id" :match="match" />
  </section>
</template>

<style scoped>
h2 {
  margin-top: 0.6rem;
}
</style>
