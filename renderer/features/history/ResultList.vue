<script setup lang="ts">
import { computed } from 'vue'
import { isDay } from '@shared/base/calendar'
import type { ResultPage } from '@shared/protocol/results'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { longDate } from '@renderer/ui/wording'
import DealtResult from './DealtResult.vue'
import { usePages } from './pages'
import ResultCard from './ResultCard.vue'

const props = defineProps<{ playerId?: string; date: string }>()
const room = useRoom()

/** A year that is half typed is no date yet. */
const filter = computed(() => ({
  playerId: props.playerId,
  date: isDay(props.date) ? props.date : undefined,
}))

const { items, hasMore, showMore } = usePages(
  async (after?: NonNullable<ResultPage['next']>) => {
    const page = await room.request('result.page', {
      ...filter.value,
      after,
      withVoidMatches: true,
    })
    return { items: page.results, next: page.next }
  },
  () => JSON.stringify(filter.value),
)
</script>

<template>
  <p v-if="items?.length === 0" class="box hint">
    {{
      filter.playerId || filter.date
        ? 'No result fits that. Choose another player or date, or Show all.'
        : 'No results yet. Play a match from Tonight, enter a result of any game, or bring in a spreadsheet under Import and export.'
    }}
  </p>
  <!-- One flat list, so that a result keeps its open sheet or log when it moves to another evening. -->
  <template v-for="(result, index) in items" :key="result.id">
    <h2 v-if="result.date !== items?.[index - 1]?.date">{{ longDate(result.date) }}</h2>
    <DealtResult v-if="result.matchId" :match-id="result.matchId" :result="result" />
    <ResultCard v-else :result="result" />
  </template>
  <KeyButton v-if="hasMore" @press="showMore">Show earlier results</KeyButton>
</template>

<style scoped>
h2 {
  margin-top: 0.6rem;
}
</style>
