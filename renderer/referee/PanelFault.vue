<script setup lang="ts">
import { useRoom } from '../link/room'
import KeyButton from '../ui/KeyButton.vue'
import { allowed } from '@renderer/link/allowed'
import { useMoves } from '@renderer/table/moves'
import { useNavigation } from '@renderer/table/navigation'
import { useNotices } from '@renderer/link/notices'

const room = useRoom()
const moves = useMoves()
const navigation = useNavigation()
const notices = useNotices()

const reload = (): void => location.reload()
</script>

<template>
  <main class="panel-fault stack">
    <h1 role="alert">Close Call could not show this page</h1>
    <p>Every score is saved. It will keep trying, or you can:</p>
    <KeyButton primary @press="reload">Reload the panel</KeyButton>
    <KeyButton v-if="navigation.atTable && room.match" @press="moves.undo">
      Undo the last move
    </KeyButton>
    <KeyButton
      v-if="allowed('table.look') && (navigation.atTable || navigation.page !== 'tonight')"
      @press="navigation.open('tonight')"
    >
      Go to Tonight
    </KeyButton>
    <KeyButton v-else-if="allowed('backup.restore')" @press="navigation.open('settings', 'backups')"
      >Go to Backups</KeyButton
    >
    <p v-if="navigation.atTable && notices.text" role="alert">{{ notices.text }}</p>
  </main>
</template>

<style scoped>
.panel-fault {
  justify-content: center;
  width: fit-content;
  height: 100%;
  margin-inline: auto;
  padding: 1rem;
}
</style>
