<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { titleOf } from '@shared/games/titles'
import { AUTOMATIC, type Scene, type ScreenRow, type Showing } from '@shared/protocol/screens'
import type { VenueTable } from '@shared/protocol/tables'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SceneChoices from './SceneChoices.vue'
import ScreenName from './ScreenName.vue'

const props = defineProps<{ screen: ScreenRow }>()
const emit = defineEmits<{ close: []; open: [screenId: string] }>()
const room = useRoom()

const showing = computed(() => (props.screen.display === 'off' ? null : props.screen.showing))
const next = computed(() => {
  const place = room.screens.findIndex(({ id }) => id === props.screen.id)
  return room.screens.length > 1 ? room.screens[(place + 1) % room.screens.length] : undefined
})

/** Those of no table, such as a quiz's. */
const sheets = computed(() =>
  room.boards.flatMap(({ sheetId, game, stage }) => {
    const open = room.scoreSheets.find(({ id }) => id === sheetId)
    const isShown = showing.value?.kind === 'sheet' && showing.value.sheetId === sheetId
    const isOffered = isShown || (open?.tableId === null && game !== '')
    return sheetId && isOffered ? { sheetId, game, isShown, isFinal: stage === 'final' } : []
  }),
)

const ticked = computed(() => (showing.value?.kind === 'scenes' ? showing.value.scenes : []))
/** Whose scenes it shows. It can be chosen before any scene is. */
const tournamentId = ref<string>()
watch(
  () => props.screen.id,
  () =>
    (tournamentId.value =
      showing.value?.kind === 'scenes' ? showing.value.tournamentId : undefined),
  { immediate: true },
)

function chooseTournament(id: string | undefined): void {
  tournamentId.value = id
  if (ticked.value.length > 0) tick(ticked.value)
}

function playedAt({ sitting }: VenueTable): string {
  return sitting ? titleOf(sitting.game ?? 'In use') : 'Free'
}

async function choose(wanted: Showing): Promise<void> {
  const reply = await send('screen.show', { screenId: props.screen.id, showing: wanted })
  if (reply !== undefined) emit('close')
}

function tick(scenes: Scene[]): void {
  const wanted: Showing =
    scenes.length > 0 ? { kind: 'scenes', scenes, tournamentId: tournamentId.value } : AUTOMATIC
  void send('screen.show', { screenId: props.screen.id, showing: wanted })
}

async function turnOff(): Promise<void> {
  if ((await send('screen.turn-off', { screenId: props.screen.id })) !== undefined) emit('close')
}
</script>

<template>
  <ModalDialog :title="screen.name" wide @close="emit('close')">
    <p v-if="showing && !screen.connected" class="hint">
      It is not connected. It will show what you choose when it is back.
    </p>
    <div class="row ways">
      <KeyButton
        class="automatic"
        hotkey="A"
        detail="The only dealt match, or else the room’s scenes"
        :aria-pressed="showing?.kind === 'automatic'"
        @press="choose(AUTOMATIC)"
      >
        Automatic
      </KeyButton>
      <KeyButton
        hotkey="B"
        :aria-pressed="showing?.kind === 'blank'"
        @press="choose({ kind: 'blank' })"
      >
        Blank
      </KeyButton>
      <KeyButton
        v-if="screen.display"
        hotkey="X"
        detail="Gives the display back"
        :aria-pressed="!showing"
        @press="turnOff"
      >
        Off
      </KeyButton>
    </div>

    <template v-if="room.tables.tables.length > 0">
      <h3 class="eyebrow">One table</h3>
      <div class="tables" role="group" aria-label="Tables">
        <KeyButton
          v-for="table in room.tables.tables"
          :key="table.id"
          :hotkey="numberKey(table.id)"
          :detail="playedAt(table)"
          :aria-pressed="showing?.kind === 'table' && showing.tableId === table.id"
          @press="choose({ kind: 'table', tableId: table.id })"
        >
          {{ table.name }}
        </KeyButton>
      </div>
    </template>

    <template v-if="sheets.length > 0">
      <h3 class="eyebrow">One score sheet</h3>
      <div class="tables" role="group" aria-label="Score sheets">
        <KeyButton
          v-for="{ sheetId, game, isShown, isFinal } in sheets"
          :key="sheetId"
          :detail="isFinal ? 'Final result' : undefined"
          :aria-pressed="isShown"
          @press="choose({ kind: 'sheet', sheetId })"
        >
          {{ game || 'Scores' }}
        </KeyButton>
      </div>
    </template>

    <h3 class="eyebrow">One scene, or tick several to show them in turn</h3>
    <div v-if="room.onShow.length > 1" class="tables" role="group" aria-label="Tournament">
      <KeyButton
        :aria-pressed="!room.onShow.some(({ id }) => id === tournamentId)"
        @press="chooseTournament(undefined)"
      >
        Each tournament in turn
      </KeyButton>
      <KeyButton
        v-for="{ id, setup } in room.onShow"
        :key="id"
        :aria-pressed="id === tournamentId"
        @press="chooseTournament(id)"
      >
        <bdi>{{ setup.name }}</bdi>
      </KeyButton>
    </div>
    <SceneChoices
      :ticked="ticked"
      :tournament-id="tournamentId"
      @choose="choose({ kind: 'scenes', scenes: [$event], tournamentId })"
      @tick="tick"
    />

    <template #actions>
      <ScreenName v-if="allowed('screen.rename')" :key="screen.id" class="name" :screen="screen" />
      <KeyButton v-if="next" class="next" hotkey="V" repeats @press="emit('open', next.id)">
        Next: <bdi>{{ next.name }}</bdi>
      </KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.ways {
  flex-wrap: wrap;
  align-items: stretch;
  margin-top: 0.4rem;
}

.ways > * {
  flex: 1 1 8rem;
}

.ways > .automatic {
  flex: 2 1 24rem;
}

.tables {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
}

.tables > .key-button {
  min-width: 7.7rem;
  max-width: min(100%, 15.75rem);
}

.name {
  flex: 1 1 24rem;
}

.next {
  max-width: 16rem;
}
</style>
