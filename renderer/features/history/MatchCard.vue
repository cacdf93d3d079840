<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { MatchRecord } from '@shared/protocol/matches'
import type { ResultRecord } from '@shared/protocol/results'
import { drawnTeam } from '@renderer/features/groups/team-naming'
import TeamNamesDialog from '@renderer/features/groups/TeamNamesDialog.vue'
import { logLine } from '@renderer/features/matches/log-line'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'
import { saveMatchFile } from '@renderer/features/matches/save-match'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { clockTime, namer, shortDate } from '@renderer/ui/wording'
import { gameAndTime, heatNote, outcomeOf, titled } from './result-wording'
import ResultActions from './ResultActions.vue'
import RoundsTable from './RoundsTable.vue'

/** A finished match comes with its `result`, as that last stood if it is void. */
const props = defineProps<{ match: MatchRecord; result?: ResultRecord }>()
const room = useRoom()
const navigation = useNavigation()
const log = shallowRef<string[] | null>(null)
const renaming = ref(false)

const teams = computed(() => {
  const { id, names, teams } = props.match
  return teams.flatMap(({ seat, members, drawn }) =>
    drawn ? drawnTeam(id, seat, names[seat] ?? '', members) : [],
  )
})
const nameOf = computed(() => namer(props.match.names))
const playedAt = computed(() =>
  room.tables.tables.find(
    ({ sitting }) => sitting?.matchId === props.match.id && !sitting.finished,
  ),
)

const heading = computed(() => {
  const { match, result } = props
  if (!result) {
    const day = match.date === room.evening?.date ? '' : ` on ${shortDate(match.date)}`
    return `${titled(match)} at ${clockTime(match.startedAt)}${day}, unfinished`
  }
  const outcome = match.result ? outcomeOf(result, ({ name }) => name) : 'void'
  return `${gameAndTime(result)}, ${outcome}`
})

async function toggleLog(): Promise<void> {
  const reply = log.value ? undefined : await send('history.log', { matchId: props.match.id })
  const cardName = (card: number): string => reply?.people[card]?.name ?? ''
  const lineOf = (event: unknown): string =>
    logLine(props.match.game, event, nameOf.value, cardName)
  log.value = reply?.log.map(lineOf) ?? null
}
</script>

<template>
  <article class="box tight stack">
    <header class="row">
      <h3 class="grow">
        {{ heading }}
        <span v-if="result?.heat" class="hint">{{ heatNote(result.heat) }}</span>
      </h3>
      <KeyButton v-if="playedAt" @press="navigation.goToTable(playedAt.id)">
        Go to <bdi>{{ playedAt.name }}</bdi>
      </KeyButton>
      <KeyButton v-else @press="navigation.resume(match.id)">
        {{ match.finished ? 'Reopen' : 'Resume' }}
      </KeyButton>
      <KeyButton :aria-expanded="log !== null" @press="toggleLog">{{
        log ? 'Hide log' : 'Log'
      }}</KeyButton>
      <KeyButton v-if="room.role === 'owner'" @press="saveMatchFile(match)">Save file</KeyButton>
      <KeyButton v-if="teams.length > 0" @press="renaming = true">Rename teams</KeyButton>
      <ResultActions v-if="result && match.result" :result="result" />
    </header>
    <p v-if="match.finished && !match.result" class="hint">
      It counts nowhere. To bring its result back, reverse the change under Changes.
    </p>
    <RoundsTable :match="match" />
    <ol v-if="log" class="log hint" aria-label="Log" tabindex="0">
      <li v-if="log.length === 0">Nothing has been played.</li>
      <li v-for="(line, index) in log" :key="index">
        {{ line }}
      </li>
    </ol>
    <TeamNamesDialog v-if="renaming" :teams="teams" @close="renaming = false" />
  </article>
</template>

<style scoped>
h3 .hint {
  font-weight: 400;
}

.log {
  max-height: 20rem;
  overflow-y: auto;
  line-height: 1.5;
}
</style>
