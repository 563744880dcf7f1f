; NSIS's recipe: an install for one user, who need not be an administrator. Run it through installer.py.
; Saved data is in another folder, which nothing here touches.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; far enough back to store once the modules that both programs hold

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
; Never another, as /D= or a moved uninstaller would give: whole folders are deleted from it.
!define FOLDER "$LOCALAPPDATA\Programs\${TITLE}"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"

Name "${TITLE}"
OutFile "${INSTALLER}"
BrandingText "${TITLE} ${VERSION}"
VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${TITLE} setup"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "${TITLE} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Iron Cross and casino Criss Cross, for play money only.$\n$\n\
    This installs the game for you alone, and puts it in your Start menu. \
    It takes the place of any other version, and keeps your profiles, hands and settings."
!define MUI_FINISHPAGE_TITLE "Ready to deal"
!define MUI_FINISHPAGE_TEXT "${TITLE} is in your Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the game. Your profiles, hands and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Close ${TITLE} first." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what an installer put there. A library left from another version could be loaded by this one.
!macro RemoveTheGame
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "${LAB}"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licenses"
    Delete "$INSTDIR\${GAME}.exe"
    Delete "$INSTDIR\${LAB}.exe"
!macroend

Function .onInit
    StrCpy $INSTDIR "${FOLDER}"
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "${TITLE} needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function un.onInit
    StrCpy $INSTDIR "${FOLDER}"
FunctionEnd

Section
    !insertmacro RemoveTheGame
    SetOutPath "$INSTDIR"
    File "${FILES}/*.exe"
    File /r "${FILES}/_internal" "${FILES}/licenses"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\${GAME}.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${GAME}.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveTheGame
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
