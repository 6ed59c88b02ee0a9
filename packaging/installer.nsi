; The Windows installer. bundle/windows.py gives VERSION, FOLDER, ICON and INSTALLER.
; It installs for one user, so it needs no administrator. The accounts are in another folder,
; which nothing here touches.

; Debian's NSIS can make a 64-bit installer, which is the only kind that 64-bit Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

!include FileFunc.nsh
!include MUI2.nsh

!define GAME "$INSTDIR\Play Blackjack.exe"
!define COMMANDS "$INSTDIR\blackjack.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\Blackjack.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\blackjack-desktop"

Name Blackjack
BrandingText "Blackjack ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Blackjack"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ACCOUNTS_KEPT)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It follows the system's language. Spanish and German are model-translated.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE German
LangString WELCOME ${LANG_ENGLISH} "This installs Blackjack for you and adds it to the Start menu. Any accounts that you have are kept."
LangString WELCOME ${LANG_SPANISH} "Blackjack se instalará para tu usuario y se añadirá al menú Inicio. Las cuentas que ya tengas se conservan."
LangString WELCOME ${LANG_GERMAN} "Blackjack wird für dich installiert und ins Startmenü aufgenommen. Vorhandene Konten bleiben erhalten."
LangString ACCOUNTS_KEPT ${LANG_ENGLISH} "Blackjack will be removed. Your accounts, players and history are kept."
LangString ACCOUNTS_KEPT ${LANG_SPANISH} "Se quitará Blackjack. Tus cuentas, jugadores e historial se conservan."
LangString ACCOUNTS_KEPT ${LANG_GERMAN} "Blackjack wird entfernt. Deine Konten, Spieler und dein Verlauf bleiben erhalten."
LangString RUNNING ${LANG_ENGLISH} "Blackjack is running. Close it, then try again."
LangString RUNNING ${LANG_SPANISH} "Blackjack está abierto. Ciérralo y vuelve a intentarlo."
LangString RUNNING ${LANG_GERMAN} "Blackjack läuft noch. Schließe es und versuche es erneut."

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; By name, and only where the game is, since the folder may hold files of the player's.
!macro RemoveGame
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "${COMMANDS}"
    ${If} ${FileExists} "$INSTDIR\_internal\blackjack_resources\*"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
    ${EndIf}
    Delete "${GAME}"
    Delete "${COMMANDS}"
!macroend

Section
    !insertmacro RemoveGame ; An earlier version's libraries must not mix with these.
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "${UNINSTALLER}"
    CreateShortcut "${SHORTCUT}" "${GAME}"

    WriteRegStr HKCU "${KEY}" DisplayName Blackjack
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveGame
    Delete "${SHORTCUT}"
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
