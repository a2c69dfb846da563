@echo off
rem Double-click this on Windows to host a game.
setlocal
pushd "%~dp0"
chcp 65001 >nul

rem From inside a ZIP, Windows runs this file without the others, and so without the translations.
if not exist scripts\play.py goto packed

set system=en
for /f "tokens=3" %%l in ('reg query "HKCU\Control Panel\International" /v LocaleName') do set system=%%l
set language=%system:~0,2%
if not exist "src\resistance\languages\%language%\launcher" set language=en
set texts=src\resistance\languages\%language%\launcher

rem A bare "python" may be Windows' own stub, which fails this check like an old one.
set check=-c "import sys; sys.exit(sys.version_info < (3, 11))"
set python=py -3
%python% %check% >nul 2>nul
if "%errorlevel%"=="0" goto play
set python=python
%python% %check% >nul 2>nul
if "%errorlevel%"=="0" goto play

type %texts%\no_python.txt
pause >nul
start "" https://www.python.org/downloads/
exit /b 1

:play
%python% scripts\play.py %language% %*
if "%errorlevel%"=="0" exit /b 0
type %texts%\stopped.txt
pause >nul
exit /b 1

:packed
echo Unpack the ZIP first: right-click it and choose Extract All. Then open Play in the new folder.
echo Nejprve ZIP rozbal: klikni pravym tlacitkem a zvol Extrahovat vse. Pak otevri Play v nove slozce.
pause
exit /b 1
