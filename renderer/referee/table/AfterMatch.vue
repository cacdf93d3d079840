<script setup lang="ts">
import { computed } from 'vue'
import { everybodyIn } from '@shared/seating/lineup'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useGroups } from '@renderer/features/groups/groups'
import BackToLeagueNight from '@renderer/features/league-night/BackToLeagueNight.vue'
import { useLeagueNight } from '@renderer/features/league-night/league-night'
import { useNavigation } from '@renderer/table/navigation'
import { useNewMatch } from '@renderer/features/matches/new-match'
import AfterStep from '@renderer/features/agenda/AfterStep.vue'
import { useRunningOrder } from '@renderer/features/agenda/running-order'
import AfterHeat from '@renderer/features/tournament/running/AfterHeat.vue'
import { heatDealtAs } from '@renderer/features/tournament/running/dealt-heat'

/** The next match at this table: who plays, and the options with the roles moved on. */
const props = defineProps<{ game: string; players: string[]; options: unknown }>()
const room = useRoom()
const navigation = useNavigation()
const next = useNewMatch()
const leagueNight = useLeagueNight()
const order = useRunningOrder()

const heat = computed(
  () => room.tournament && room.match && heatDealtAs(room.tournament, room.match),
)
const lineup = computed(() => room.match?.lineup)
const playAgainMeans = computed(() =>
  room.tournament?.step === 'playing'
    ? 'Not a heat of the tournament'
    : `Same ${lineup.value ? 'teams' : 'table'}, roles move on`,
)

function keepTable(): void {
  next.$patch({ gameId: props.game, typed: '' })
  next.players = lineup.value ? everybodyIn(lineup.value) : props.players
  next.options = props.options
}

function playAgain(): void {
  keepTable()
  if (!room.match?.lineup) return void next.startAgain(room.match?.id)
  const options = { ...(props.options as object) }
  void send('groups.again', { matchId: room.match.id, seats: props.players, options })
}

function drawNewTeams(): void {
  keepTable()
  const options = { ...(props.options as object) }
  void useGroups().split({ game: props.game, players: next.players, options })
}

function setUpNext(): void {
  keepTable()
  navigation.freeTable()
}
</script>

<template>
  <AfterHeat v-if="room.tournament && heat" :view="room.tournament" :heat="heat" />
  <AfterStep v-else-if="order.underWay && !order.playing" @again="playAgain" />
  <template v-else>
    <!-- Neither is on Space: one press too many must not wipe the winner off the screen. -->
    <BackToLeagueNight after-match />
    <KeyButton
      hotkey="A"
      :primary="!leagueNight.underWay"
      :large="!leagueNight.underWay"
      :detail="playAgainMeans"
      @press="playAgain"
      >Play again</KeyButton
    >
    <KeyButton v-if="lineup" hotkey="T" @press="drawNewTeams">Again in new teams</KeyButton>
    <div class="pairs">
      <KeyButton hotkey="N" @press="setUpNext">Next match</KeyButton>
      <KeyButton hotkey="H" @press="navigation.open('league', 'history')">History</KeyButton>
    </div>
  </template>
</template>
