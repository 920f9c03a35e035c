@echo off
rem Starts Bedside on Windows: double-click this file.
setlocal
title Bedside
if not exist "%~dp0run.py" (
    echo Unpack the ZIP file first: right-click it, and choose Extract All. Then double-click this file there.
    goto give_up
)

rem First a Python that Bedside installs on. Failing that any recent one, which run.py then explains.
set "suits=import sys, sysconfig; sys.exit(sys.version_info[1] not in range(11, 16) or sysconfig.get_platform() != 'win-amd64')"
for %%p in ("py -3" "py -3.15" "py -3.14" "py -3.13" "py -3.12" "py -3.11" "python") do (
    call %%~p -c "%suits%" <nul >nul 2>nul && (set "python=%%~p" & goto found)
)
for %%p in ("py -3" "python") do (
    call %%~p -c "import sys; sys.exit(sys.version_info[0] != 3 or sys.version_info[1] in range(11))" <nul >nul 2>nul && (set "python=%%~p" & goto found)
)
echo Bedside needs Python 3.11 or later. Install it from the page that is opening, and double-click this file again.
start "" "https://www.python.org/downloads/"
goto give_up

:found
call %python% "%~dp0run.py" %* && exit /b 0

:give_up
pause
exit /b 1
