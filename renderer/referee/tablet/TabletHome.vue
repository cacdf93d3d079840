<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { TableView } from '@shared/protocol/tables'
import type { TabletView } from '@shared/protocol/tablets'
import type { SheetSubject } from '@shared/protocol/score-sheets'
import { hasFigures } from '@shared/score-sheets/live-sheet'
import GameChoice from '@renderer/features/matches/GameChoice.vue'
import PlayerList from '@renderer/features/matches/PlayerList.vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import TabletSheet from './TabletSheet.vue'
import WhoSitsHere from './WhoSitsHere.vue'

/** A table's tablet while no match is dealt there. */
const props = defineProps<{ table: TableView; tablet: TabletView }>()
const room = useRoom()
const navigation = useNavigation()

/** It comes here from a match only to choose another game. */
const choosing = ref(room.match !== null)
const isTaken = computed(() => {
  const { sitting } = props.table
  return props.tablet.closed || Boolean(sitting?.heat && !sitting.finished)
})

const sheetId = ref<string | null>(null)
const view = computed(() =>
  [room.tableSheet, room.tableReport?.copy].find((each) => each?.id === sheetId.value),
)

async function openSheet(subject: SheetSubject): Promise<void> {
  // One that is open already can be typed on while the link is down.
  const open = subject.kind === 'report' ? room.tableReport?.copy : room.tableSheet
  sheetId.value = open?.id ?? (await send('sheet.open', { subject }))?.sheetId ?? null
}

function goBack(): void {
  choosing.value = false
  navigation.comeBack()
}

// What was being chosen was for those who sat here then. A table that is only freed is still theirs to take.
watch(
  () => props.table.sitting?.id,
  (id) => id && (choosing.value = false),
)
// Whoever has begun the table's sheet, and after a reload too.
watch(
  () => room.tableSheet && hasFigures(room.tableSheet.sheet) && room.tableSheet.id,
  (begun) => begun && !view.value && (sheetId.value = begun),
  { immediate: true },
)
// The staff have taken the ending back.
watch(
  () => room.match?.finished,
  (finished) => finished === false && goBack(),
)
</script>

<template>
  <main v-if="choosing && !isTaken" class="choosing">
    <header class="row">
      <KeyButton @press="goBack"><ArrowLeft :size="16" /> Back</KeyButton>
      <h1 class="clipped">
        <bdi>{{ table.name }}</bdi>
      </h1>
    </header>
    <PlayerList />
    <GameChoice />
  </main>
  <TabletSheet
    v-else-if="view"
    :key="view.id"
    :view="view"
    :title="tablet.heatTitle ?? table.name"
    @back="sheetId = null"
  />
  <WhoSitsHere
    v-else
    :table="table"
    :tablet="tablet"
    @choose="choosing = true"
    @score="openSheet"
  />
</template>

<style scoped>
.choosing {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  align-content: start;
  align-items: start;
  gap: 0.6rem;
  height: 100%;
  padding: 0.6rem 0.8rem;
  overflow-y: auto;
}

header {
  grid-column: 1 / -1;
}

h1 {
  font-size: 1.4rem;
}

@media (max-width: 900px) {
  .choosing {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
