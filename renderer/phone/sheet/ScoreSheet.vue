<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { standingOf } from '@shared/score-sheets/reading'
import { usePhone } from '@renderer/link/phone/phone'
import DetailedEntry from './DetailedEntry.vue'
import FinalCheck from './FinalCheck.vue'
import GameChoice from './GameChoice.vue'
import PlayerChoice from './PlayerChoice.vue'
import QuickEntry from './QuickEntry.vue'
import SeriesEntry from './SeriesEntry.vue'
import SheetOptions from './SheetOptions.vue'
import TeamChoice from './TeamChoice.vue'
import { useTyping } from './typing'
import { isDetailed, wayEdits, wayOf, type Way } from './ways'

const props = defineProps<{ view: GuestSheet }>()
const emit = defineEmits<{ leave: []; send: []; discard: [] }>()

type Page = 'entry' | 'players' | 'game' | 'teams' | 'options' | 'check'

const phone = usePhone()
const typing = useTyping()
const sheet = computed(() => props.view.sheet)
/** Who played is asked before the game, so that a game for teams can part them. */
const isSettingUp = computed(() => props.view.kind === 'no-table' && sheet.value.game === '')
const picked = ref<Way | null>(null)
const way = computed(() => wayOf(props.view, picked.value))
const inDetail = computed(
  () => isDetailed(sheet.value.form) && ['scores', 'together'].includes(way.value),
)
const wanted = ref<Page>(isSettingUp.value ? 'players' : 'entry')
/** Another phone may take away what a page was for. */
const page = computed((): Page => {
  if (sheet.value.game === '' && wanted.value !== 'players') return 'game'
  if (wanted.value === 'check' && !inDetail.value) return 'entry'
  const hasTeams = ['teams', 'one-against-all'].includes(sheet.value.sides)
  return wanted.value === 'teams' && !hasTeams ? 'entry' : wanted.value
})

function turn(to: Page = 'entry'): void {
  wanted.value = to
}

function edit(...edits: SheetEdit[]): void {
  picked.value = way.value
  typing.edit(props.view.id, ...edits)
}

function chooseWay(chosen: Way): void {
  edit(...wayEdits(props.view, chosen))
  picked.value = chosen
}

/** It waits for the host, who sets the sheet up for the game: figures typed before that could land anywhere. */
function chooseGame(game: string): void {
  void phone.act(async () => {
    await typing.sent()
    await phone.request('edit-sheet', { sheetId: props.view.id, edits: [{ type: 'game', game }] })
    picked.value = null
    turn()
  })
}

function backFromGame(): void {
  if (isSettingUp.value) turn('players')
  else if (sheet.value.game === '') emit('leave')
  else turn()
}
</script>

<template>
  <PlayerChoice
    v-if="page === 'players'"
    :view="view"
    @edit="edit"
    @back="isSettingUp ? emit('leave') : turn()"
    @done="turn()"
  />
  <GameChoice v-else-if="page === 'game'" @choose="chooseGame" @back="backFromGame" />
  <TeamChoice v-else-if="page === 'teams'" :sheet="sheet" @edit="edit" @done="turn()" />
  <SheetOptions
    v-else-if="page === 'options'"
    :view="view"
    :way="way"
    @edit="edit"
    @way="chooseWay"
    @turn="turn"
    @discard="emit('discard')"
  />
  <FinalCheck
    v-else-if="page === 'check'"
    :sheet="sheet"
    @edit="edit"
    @back="turn()"
    @send="emit('send')"
  />
  <SeriesEntry
    v-else-if="sheet.form.bestOf && standingOf(sheet).series"
    :view="view"
    @edit="edit"
    @turn="turn"
    @back="emit('leave')"
    @send="emit('send')"
  />
  <DetailedEntry
    v-else-if="inDetail"
    :view="view"
    @edit="edit"
    @turn="turn"
    @back="emit('leave')"
  />
  <QuickEntry
    v-else
    :view="view"
    :way="way"
    @edit="edit"
    @way="chooseWay"
    @turn="turn"
    @back="emit('leave')"
    @send="emit('send')"
  />
</template>
