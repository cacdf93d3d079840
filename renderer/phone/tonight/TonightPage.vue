<script setup lang="ts">
import { computed, defineAsyncComponent, onUnmounted, ref, watch } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'
import { usePages } from '@renderer/table/phone/pages'
// Not fetched when it is first wanted, since the host may be away just then.
import ScoreSheet from '../sheet/ScoreSheet.vue'
import { useOpenSheet } from '../sheet/open-sheet'
import { useTyping } from '../sheet/typing'
import StandingsList from './StandingsList.vue'
import YourTable from './YourTable.vue'

const TokenChoice = defineAsyncComponent(() => import('./TokenChoice.vue'))

const props = defineProps<{ name: string }>()

const phone = usePhone()
const pages = usePages()
const typing = useTyping()
const { view, news, begin, show, leave, handIn, discard } = useOpenSheet()
const aside = ref<'standings' | 'token' | null>(null)
const token = computed(() => phone.views.playerTokens.find(({ name }) => name === props.name))

function goBack(): void {
  aside.value = null
  leave()
}

watch(
  [() => view.value?.id, aside],
  ([sheetId, open]) => (pages.detour = sheetId || open ? { sheetId, leave: goBack } : null),
  { immediate: true, flush: 'sync' },
)
onUnmounted(() => (pages.detour = null))

// What became of a sheet is old news at the next table.
watch(
  () => {
    const where = phone.views.table?.whereabouts
    return where?.kind === 'table' ? `${where.title} ${where.table}` : null
  },
  (table) => table && (news.value = ''),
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
        v-else-if="aside === 'standings' && phone.views.standings"
        :standings="phone.views.standings"
        @close="aside = null"
      />
      <TokenChoice v-else-if="aside === 'token' && token" :own="token" @close="aside = null" />
      <YourTable
        v-else
        :name="name"
        :news="news"
        @report="begin"
        @sheet="show"
        @standings="aside = 'standings'"
        @token="aside = 'token'"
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
