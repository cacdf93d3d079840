<script setup lang="ts">
import { ref, watch } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'
// Not fetched when it is first wanted, since the host may be away just then.
import ScoreSheet from '../sheet/ScoreSheet.vue'
import { useOpenSheet } from '../sheet/open-sheet'
import { useTyping } from '../sheet/typing'
import StandingsList from './StandingsList.vue'
import YourTable from './YourTable.vue'

const phone = usePhone()
const typing = useTyping()
const { view, news, begin, show, leave, handIn, discard } = useOpenSheet()
const inStandings = ref(false)

// Being called to a table matters more than the standings, or a game that is over.
watch(
  () => {
    const where = phone.views.table?.whereabouts
    return where?.kind === 'table' ? `${where.title} ${where.table}` : null
  },
  (table) => {
    if (!table) return
    inStandings.value = false
    news.value = ''
    if (view.value?.kind === 'no-table') leave()
  },
)
</script>

<template>
  <div class="tonight">
    <p v-if="typing.heldUp" class="unsent" role="status">Not stored yet. Still trying…</p>
    <div class="page">
      <ScoreSheet
        v-if="view"
        :key="view.id"
        :view="view"
        @leave="leave"
        @send="handIn"
        @discard="discard"
      />
      <StandingsList
        v-else-if="inStandings && phone.views.standings"
        :standings="phone.views.standings"
        @close="inStandings = false"
      />
      <YourTable
        v-else
        :news="news"
        @report="begin"
        @sheet="show"
        @standings="inStandings = true"
      />
    </div>
  </div>
</template>

<style scoped>
.tonight {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.page {
  flex: 1;
  min-height: 0;
}

.unsent {
  padding: 0.2rem 0.6rem;
  background: var(--attention);
  color: var(--ink);
  font-size: 0.8rem;
  font-weight: 600;
}
</style>
