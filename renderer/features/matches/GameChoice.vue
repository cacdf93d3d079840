<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '@shared/base/text'
import { findGame } from '@shared/games/registry'
import { seatsTakenBy } from '@shared/seating/lineup'
import { PANEL_PARTS } from '@renderer/games/panels'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import GamePicker from './GamePicker.vue'
import GameSetup from './GameSetup.vue'
import { useNewMatch } from './new-match'
import RulesDialog from './RulesDialog.vue'

/** `onStarted` is no event, since a match that starts takes this page away before it could be sent. */
const props = defineProps<{ onStarted?: () => void }>()
const table = useNewMatch()
const isTablet = useRoom().role === 'table'
const showsRules = ref(false)

const game = computed(() => (table.shelfGame === null ? findGame(table.gameId) : null))
const obstacle = computed(() => {
  const lacking = (game.value?.players.min ?? 1) - table.players.length
  return lacking > 0 ? `Add ${counted(lacking, 'more player')} first` : undefined
})
const label = computed(() => {
  if (!game.value) return isTablet ? 'Start the game' : 'Open the table'
  return table.tooMany && allowed('groups.draw') ? 'Split the group' : 'Start the match'
})

/** No group is too large for a quiz, so it is split only if the host asks. Teams have two at least. */
const mayTeamUp = computed(() => {
  const { quiz, players } = game.value ?? {}
  return quiz && players && table.players.length >= 2 * players.min && allowed('groups.draw')
})

async function start(how: { split: boolean }): Promise<void> {
  if (await table.start(how)) props.onStarted?.()
}
</script>

<template>
  <div class="stack">
    <GamePicker />
    <section class="box tight stack">
      <div class="heading row">
        <div class="grow">
          <h2 class="clipped">
            <bdi>{{ game?.title ?? (table.shelfGame || 'A game from the shelf') }}</bdi>
          </h2>
          <p v-if="game" class="hint">{{ PANEL_PARTS[game.id]?.pitch }}</p>
        </div>
        <KeyButton v-if="game" hotkey="?" @press="showsRules = true">How to play</KeyButton>
        <KeyButton v-if="mayTeamUp" @press="start({ split: true })">In teams</KeyButton>
        <KeyButton
          hotkey="Ctrl Enter"
          large
          :primary="!obstacle"
          :detail="table.tooMany ? `It seats ${game?.players.max}` : obstacle"
          @press="start({ split: false })"
        >
          {{ label }}
        </KeyButton>
      </div>
      <GameSetup
        v-if="game"
        v-model="table.options"
        :game="game.id"
        :seats="seatsTakenBy(game, table.players.length)"
        seated
      />
      <p v-else-if="isTablet" class="hint">
        You can keep the score here, and hand it in at the end.
      </p>
      <p v-else class="hint">
        They play by themselves, and you enter the scores when they finish. The title can wait until
        then.
      </p>
    </section>
    <RulesDialog
      v-if="showsRules && game"
      :game="game.id"
      :options="table.chosen"
      @close="showsRules = false"
    />
  </div>
</template>

<style scoped>
@media (max-width: 600px) {
  .heading {
    flex-wrap: wrap;
  }

  .heading > .grow {
    flex-basis: 100%;
  }
}
</style>
