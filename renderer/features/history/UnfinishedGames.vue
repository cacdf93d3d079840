<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import { useSheets } from '@renderer/features/score-sheet/open-sheets'
import SheetList from '@renderer/features/score-sheet/SheetList.vue'
import MatchCard from './MatchCard.vue'

const props = defineProps<{ playerId?: string; date: string }>()
const emit = defineEmits<{ resume: [sheetId: string] }>()
const room = useRoom()
const sheets = useSheets()

const isWanted = (date: string): boolean => props.date === '' || props.date === date

const player = computed(() => room.players.find(({ id }) => id === props.playerId))
const hasPlayer = (names: string[]): boolean => !player.value || names.includes(player.value.name)

const matches = computed(() =>
  room.openMatches.filter(({ names, date }) => isWanted(date) && hasPlayer(names)),
)
const views = computed(() =>
  sheets.unfinished.filter(
    ({ sheet, evening }) =>
      isWanted(sheet.date || evening) && hasPlayer(sheet.players.map(({ name }) => name)),
  ),
)
</script>

<template>
  <section v-if="matches.length + views.length > 0" class="stack">
    <h2>Unfinished</h2>
    <SheetList
      v-if="views.length > 0"
      class="box tight"
      :views="views"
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
